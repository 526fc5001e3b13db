//! The words of Predict, Check, exercises and marking.

words! {
    question => "Question {number}.";
    question_of => "Question {number} of {total}.";
    your_answer => "Your answer";
    answer => "Answer";
    or_pick => "or pick it on the board";
    answer_as => "Type it as {shape}.";
    choices_are => "Choices: {choices}.";
    result => "{right} of {total} right.";
    nothing_to_predict => "This run has nothing to predict.";
    predict_again => "Start again";

    check => "Check my trace…";
    check_title => "Check my trace";
    check_label => "Paste what your own program printed for this board";
    check_run => "Check";
    checking => "Checking…";
    check_hide => "Hide my trace";

    student => "Student id or name";
    start => "Start" in "verb";
    making_board => "Making your board…";
    change_student => "Not {student}?";
    hand_in => "Hand in…";
    hand_in_title => "Hand in";
    hand_in_label => "This code holds your answers. Send it, or the file, to your teacher.";
    hand_in_early => "You have not finished yet.";
    hand_in_file => "Download as a file";
    solved_by_hand => "Solved.";
    platform_full => "These moves are too many for the course platform to keep. Only this browser has them.";
    platform_unmarked => "This visit is not marked: the course platform has opened it for a look.";
    platform_failed => "The course platform did not take your answers. Hand in the code instead.";

    mark => "Mark hand-ins…";
    mark_title => "Mark hand-ins";
    mark_choose => "Choose the class's files…";
    mark_drop => "or drop them here";
    mark_paste => "Or paste their codes";
    mark_pasted => "Mark the codes";
    marking => "Marking…";
    mark_csv => "Download the marks (CSV)";

    share_exercise => "Exercise";
    exercise_instructions => "Instructions";
    exercise_task => "Task";
    exercise_predict => "Predict the steps";
    exercise_solve => "Solve it by hand";
    exercise_from => "From step";
    exercise_questions => "Questions";
    exercise_hints => "Hints: pseudocode, and why an answer is wrong";
    exercise_personal => "A different board for each student id";
    exercise_students => "Student ids for the worksheet, one a line";
    exercise_link => "The exercise's link. Keep it: you open it to mark.";
    exercise_file => "One HTML file";
    exercise_worksheet => "Worksheet and key";
    exercise_scorm => "SCORM 1.2 zip";
    exercise_caveat => "Students can run the solver too, so this is for practice and homework, not exams.";
}
