//! Each algorithm's names, sentences, picture, panels and question.

pub(super) mod binary;
mod call_panels;
pub(super) mod call_tree;
pub(super) mod calls;
pub(super) mod frame_stewart;
pub(super) mod iterative;
pub(crate) mod recursive;
pub(super) mod search;
pub(super) mod shortest;
pub(super) mod stack;
mod stage;

use crate::text::{Phrase, Text};

/// Every algorithm moves the same discs, so any two can be compared.
const GROUP: Phrase = phrase!("Moving the discs");

/// The discs from `least` to `most`, as the subject of a sentence.
fn discs(least: u8, most: u8) -> Text {
    if least == most {
        text!("disc {most}", most)
    } else {
        text!("discs {least}–{most}", least, most)
    }
}
