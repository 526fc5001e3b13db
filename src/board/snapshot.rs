//! A board as it was left: its link, and what a link does not hold.

use serde::{Deserialize, Serialize};

use super::{Board, Claim, is_board_option};
use crate::Result;
use crate::link::Link;
use crate::puzzle::{Options, Storage};
use crate::source::Source;

/// The options that say how a board is looked at.
const VIEW_OPTIONS: [&str; 5] = ["algo", "mode", "compare", "step", "line"];
/// Room for a payload's checksum, which ends it.
const CHECKSUM_LETTERS: usize = 8;

/// All that brings a board back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Snapshot {
    /// Its board, moves, options and step.
    pub link: String,
    /// The key of the file of several boards that it is one of, and its number there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<(String, usize)>,
    /// What has been answered in Predict, outside an exercise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<Answers>,
    /// What its file said that a link has no room for, such as the comments on a game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remarks: Option<String>,
}

/// One run of answers in Predict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Answers {
    /// The step on show at the first question. It is text, since it may pass 2^53.
    pub from: String,
    /// Each answer, as a hand-in stores it.
    pub given: Vec<String>,
}

impl Snapshot {
    /// This board, with the algorithm, mode and step of an `earlier` snapshot of it.
    pub fn seen_as(&self, earlier: &Self) -> Result<Self> {
        let (mut link, view): (Link, Link) = (self.link.parse()?, earlier.link.parse()?);
        for name in VIEW_OPTIONS {
            link.options.take(name);
            view.options.get(name).into_iter().for_each(|value| link.options.set(name, value));
        }
        let link = link.to_string();
        let answers = earlier.answers.clone().filter(|_| same_work(&link, &earlier.link));
        Ok(Self { link, file: self.file.clone(), answers, remarks: self.remarks.clone() })
    }
}

fn same_work(one: &str, other: &str) -> bool {
    let work = |link: &str| link.parse().ok().as_ref().map(fingerprint);
    work(one) == work(other)
}

/// Of the payload and the puzzle's own options.
fn fingerprint(link: &Link) -> String {
    let own = link.options.iter().filter(|(name, _)| !is_board_option(name));
    let own: String = own.map(|(name, value)| format!("&{name}={value}")).collect();
    let payload = link.payload.as_deref().unwrap_or_default();
    let checksum = &payload[payload.len().saturating_sub(CHECKSUM_LETTERS)..];
    format!("{checksum}{:08x}", crc32fast::hash(own.as_bytes()))
}

impl Board {
    /// The board as it is now, or as it will be when the step being sought is reached.
    pub fn snapshot(&self) -> Snapshot {
        let mut link = self.link();
        if let Some(target) = self.target() {
            link.options.set("step", &target.step.to_string());
            link.options.set("line", &target.line.to_string());
        }
        let file = self.puzzle.file().map(|(file, number)| (file.key.clone(), number));
        Snapshot {
            link: link.to_string(),
            file,
            answers: self.answers(),
            remarks: self.puzzle.remarks(),
        }
    }

    /// The board of `snapshot`, with its step only aimed at. `file` is the text that the snapshot
    /// has the key of; without it, the board stands alone.
    pub fn from_snapshot(snapshot: &Snapshot, file: Option<&str>) -> Result<Self> {
        let mut link: Link = snapshot.link.parse()?;
        snapshot.answers.iter().for_each(|answers| link.options.set("step", &answers.from));
        let mut board = Self::aimed_by(&link, &Options::default())?;
        if let (Some(text), Some((_, number))) = (file, &snapshot.file) {
            match (board.kind().read)(&Source::from_text(text)) {
                Ok(opened) => board.puzzle.rejoin(&*opened.puzzle, *number),
                Err(why) => board.notes.push(why.text()),
            }
        }
        snapshot.remarks.iter().for_each(|remarks| board.puzzle.set_remarks(remarks));
        let mut given = snapshot.answers.iter().flat_map(|answers| &answers.given);
        if let Err(why) = given.try_for_each(|answer| board.answer(answer)) {
            board.notes.push(text!("Your earlier answers could not be restored. {why}", why));
        }
        Ok(board)
    }

    pub(crate) fn answers(&self) -> Option<Answers> {
        let marks = self.quiz().filter(|_| self.exercise().is_none())?.marks();
        let given = marks.iter().map(|mark| mark.answer.clone()).collect();
        Some(Answers { from: (marks.first()?.step - 1).to_string(), given })
    }

    /// Changes with the document and the puzzle's options, and with nothing else.
    pub(crate) fn fingerprint(&self) -> String {
        fingerprint(self.bare_link())
    }

    /// A number that stays while this board is edited or played, and changes when another takes
    /// its place. Undo brings the old one back.
    pub fn serial(&self) -> u32 {
        self.edits.identity.serial
    }

    pub(crate) fn claim(&self) -> Claim {
        self.edits.identity.claim
    }

    /// Notes that the user asked for this very board, so that it is worth keeping.
    pub fn mark_opened(&mut self) {
        self.edits.identity.claim = self.claim().max(Claim::Opened);
    }

    pub(crate) fn storage(&self) -> &Storage {
        &self.storage
    }

    /// Shows `other` in a way that Undo does not take back. If it `is_same` board, its edits stay.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn give_way_to(&mut self, other: Self, is_same: bool) {
        let edits = std::mem::take(&mut self.edits);
        self.adopt(other);
        self.edits = if is_same { edits } else { super::Edits::default() };
    }
}
