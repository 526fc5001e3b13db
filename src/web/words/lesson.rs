//! The words of lessons: the welcome, the link to the course, homework, and the tab in which one is written.

words! {
    welcome => "Start here";
    welcome_play => "Play it yourself";
    welcome_predict => "Guess its next step";
    more_of => "More · {group}";
    lessons => "Lessons";
    lessons_address => "lessons/index.html";
    share_lesson => "Lesson";
    lesson_text => "Your lesson, in Markdown. It is kept in this browser as you type.";
    lesson_start => "# My lesson";
    lesson_add_board => "Add this board";
    lesson_add_exercise => "Add it as an exercise";
    lesson_save => "Save the text";
    lesson_hint => "A link such as [the first dead end](#board1?step=22) takes a board to that step.";
    homework_progress => "{answered} of {total} answered, by {student}.";
    homework_unstarted => "Give your student id at any exercise to start them all.";
}
