//! Thirty levels of our own, each of which teaches one idea.

use std::rc::Rc;

use crate::sokoban::format::text;
use crate::sokoban::{Collection, Level};
use crate::text::Phrase;

/// A level's title, the idea that it teaches, and its rows.
pub(crate) struct Lesson {
    pub title: Phrase,
    pub idea: Phrase,
    board: &'static str,
}

pub(crate) const TITLE: Phrase = phrase!("First steps");

macro_rules! lessons {
    ($($title:literal $(in $context:literal)?, $board:literal, $idea:literal;)+) => {
        [$(Lesson { title: phrase!($title $(in $context)?), idea: phrase!($idea), board: $board }),+]
    };
}

pub(crate) static LESSONS: [Lesson; 30] = lessons! {
    "Push", "########|#@ $  .#|########",
    "Walk into the box to push it onto the goal.";
    "No pulling", "#######|#     #|#.@ $ #|#     #|#######",
    "A box cannot be pulled. Walk round and push from behind.";
    "Change sides", "######|#@   #|# $  #|#    #|#   .#|######",
    "To turn a box, move to another side of it.";
    "Stop in time", " ####|##  ###|#@$   #|### ###|  #.#|  ###",
    "One push too many cannot be put right, except by Undo.";
    "Corners", " ###|## ###|# $@.#|#    #|######",
    "A box in a corner never moves again.";
    "Walls" in "starter level", "#######|#     #|# $#  #|# @  .#|#     #|#######",
    "A box against a straight wall never leaves it.";
    "Along the wall", "#######|#    .#|#  ####|# $#|#@ #|####",
    "A wall is safe when the goal lies along it.";
    "The long way", "#########|#       #|# ##### #|# .@$   #|#########",
    "Walking costs no pushes. Find the way to the right side.";
    "Away first", "   #####|####   #|#.@$   #|########",
    "Push the box away from its goal, to where you can get behind it.";
    "Two boxes", "#######|#  .  #|# $@$ #|#  .  #|#######",
    "Any box may take any goal.";
    "One at a time", "########|#      #|#      #|#@$$ ..#|#      #|########",
    "Two boxes in a row are too heavy. Part them first.";
    "Far goal first", "######|#    #|# $  ####|#@ $  ..#|#    ####|######",
    "Fill a dead end from the back.";
    "Frozen pair", "########|#.    .#|#  $$  #|#  @   #|########",
    "Two boxes side by side on a wall hold each other for good.";
    "Square of four", "#######|#     #|# $$. #|# $ $@#|# ... #|#     #|#######",
    "Four boxes in a square are stuck, even in the open.";
    "Relay", "#########|#   #   #|#@$ *  .#|#   #   #|#########",
    "A box on a goal may have to move on and make room.";
    "Put it back", "#########|#  #    #|#@ *    #|####  $.#|   ######",
    "Push a box off its goal to get by, then put it back.";
    "Spoken for", "########|#  $ . #|#    $ #|# .  @ #|#      #|########",
    "If a box can reach only one goal, leave that goal to it.";
    "The doorway", "#########|#   #   #|# $   . #|# $ # . #|#@  #   #|#########",
    "Line each box up with the door, and clear the way for the next.";
    "A second way in", "#########|#       #|# #### ##|#@$     #|###### ##|     #.#|     ###",
    "Leave the box at the junction and come at it by another passage.";
    "Parking", "   ######|   #    #|####    #|#..@$ $ #|####    #|   ######",
    "Park one box out of the way, where you can fetch it later.";
    "Shut the door last", "#########|#   #   #|#@$ . $ #|#   # . #|#########",
    "A goal in a doorway is filled after the work behind it is done.";
    "Corner first", "#######|#..   #|#. $  #|# $$  #|#   @ #|#######",
    "Fill first the goal that the others would hide.";
    "Packing order", "########|#..#   #|#..  $ #|#   $$ #|#### $@#|   #   #|   #####",
    "Imagine taking the boxes out of the goal room, then do the reverse.";
    "Turning room", "#####|#   #|#   ######|#    $@..#|# $ ######|#   #|#####",
    "Take a box to an open space to turn it round.";
    "There and back", "    ###|#####.#|#    .#|# $ $@#|#  ####|####",
    "A box may have to cross the same squares twice.";
    "Few choices", "  #####|###   #|# .  .#|#.$@$$#|####  #|   #  #|   ####",
    "Where there is little room, rule out the pushes that lose and try what is left.";
    "Think backwards", "###|#.#|# ######|#.# @  #|# # $$ #|#    $ #|#  .   #|########",
    "Ask of each goal where its box must come from, and where you must stand.";
    "Keep a way open", "########|# .@.  #|# $$$  #|##  ##.#|#    # #|########",
    "Before a push, check that you can still reach every part that you need.";
    "One by one", " #######|## ##  #|#  ##$ #|#.$@ $ #|##  $  #|## #.###|#.  .#|######",
    "Split a crowded level into parts: make space, then settle one box at a time.";
    "The warehouse", "   #####|####   ####|#   $ $   #|# #   # $ #|# $  #..  #|##   ...$ #| #  ####@ #| ####  ####",
    "Plan the order of the goals before the first push.";
};

thread_local! {
    static COLLECTION: Rc<Collection> = {
        let mut file = ["Title: ", TITLE.0, "\nAuthor: stepboard\n\n"].concat();
        for lesson in &LESSONS {
            file.push_str(&[lesson.board, "\nTitle: ", lesson.title.0, "\n\n"].concat());
        }
        Rc::new(text::read(&file).expect("the starter levels read"))
    };
}

pub(crate) fn collection() -> Rc<Collection> {
    COLLECTION.with(Rc::clone)
}

/// The number of `level` among the starter levels, if it is one.
pub(crate) fn number_of(level: &Level) -> Option<usize> {
    let index = collection().members().iter().position(|member| member.level.as_ref() == Ok(level));
    index.map(|index| index + 1)
}
