//! Level files: XSB and .sok text, run-length boards, Boxoban, .slc XML, and coursework.

pub mod lurd;
mod notes;
pub(crate) mod payload;
mod rows;
mod slc;
mod symbols;
pub(super) mod text;

use super::Level;
use crate::puzzle::Format;
use crate::source::{Reading, Source};
use crate::text::Text;
use crate::{Error, Result};
use symbols::Boards;

pub(super) const FORMATS: &[Format] = &[
    Format { name: "xsb", title: phrase!("This level (XSB)"), file: "level.xsb" },
    Format { name: "lurd", title: phrase!("The moves played (LURD)"), file: "moves.lurd" },
    Format { name: "position", title: phrase!("The position now (XSB)"), file: "position.xsb" },
    Format { name: "sok", title: phrase!("The whole collection (SOK)"), file: "levels.sok" },
];

/// The most levels in one file.
const MOST_LEVELS: usize = 50_000;
/// The most squares in all of a file's levels together, which run-length boards could inflate.
const MOST_SQUARES: usize = 32_000_000;

/// What a file says about a level or a whole collection. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Credits {
    /// Its name.
    pub title: String,
    /// Who made it, or holds the copyright.
    pub author: String,
    /// Everything else, a line at a time.
    pub notes: String,
}

/// One level of a collection.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// What the file says about it.
    pub credits: Credits,
    /// The level, or what is wrong with it.
    pub level: Result<Level>,
    /// The first solution that the file gives for it, as unchecked LURD.
    pub solution: Option<String>,
    /// The rows of a broken level, as they were written.
    broken_rows: String,
}

/// The levels of one file, of which at least one is playable.
///
/// ```
/// use stepboard::{sokoban::Collection, source::Source};
///
/// let file = "; One\n#####\n#@$.#\n#####\n\n; Two\n5#|#@$-#|5#\n";
/// let collection = Collection::read(&Source::from_text(file))?;
/// assert_eq!(collection.members()[0].credits.title, "One");
/// assert!(collection.level(2).unwrap_err().to_string().contains("1 box and 0 goals"));
/// # Ok::<(), stepboard::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    credits: Credits,
    members: Vec<Member>,
    squares: usize,
}

impl Collection {
    /// Reads a file of any format. A broken level keeps its number and does not stop the rest.
    pub fn read(source: &Source) -> Result<Self> {
        Ok(Self::with_reading(source)?.0)
    }

    /// As [`Self::read`], with how it was read.
    pub(crate) fn with_reading(source: &Source) -> Result<(Self, Reading)> {
        whole_core_only!();
        super::KIND.admit(source)?;
        let plainly = |collection| (collection, Reading::default());
        if slc::is_xml(&source.text) {
            return slc::read(&source.text)?.playable().map(plainly);
        }
        let standard = text::read(&source.text)?;
        let has_no_board = standard.members.is_empty();
        let standard = standard.playable().map(plainly);
        if standard.is_ok() && source.legend.is_empty() {
            return standard;
        }
        match Boards::find(source) {
            Ok(Some(boards)) if !boards.is_xsb() || !source.legend.is_empty() => {
                // A board with a slip in it is not a board in other symbols.
                let is_own = has_no_board || boards.names_a_box() || standard.is_ok();
                boards.read().or_else(|fault| match is_own || fault.line().is_none() {
                    true => Err(fault),
                    false => standard,
                })
            }
            Err(fault) if has_no_board => Err(fault),
            _ => standard,
        }
    }

    /// The collection, unless it has no level that can be played.
    fn playable(self) -> Result<Self> {
        match self.members.as_slice() {
            [] => Err(error!(
                "There is no Sokoban level here. A board has # for walls, $ for boxes, . for goals and @ for the worker."
            )),
            [Member { level: Err(fault), .. }] => Err(fault.clone()),
            [Member { level: Err(fault), .. }, rest @ ..]
                if rest.iter().all(|member| member.level.is_err()) =>
            {
                Err(broken(1, fault))
            }
            _ => Ok(self),
        }
    }

    /// What the file says about the whole collection.
    pub fn credits(&self) -> &Credits {
        &self.credits
    }

    /// Its levels in file order, broken ones included.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Level `number`, counted from 1, or why there is none to play.
    pub fn level(&self, number: usize) -> Result<&Level> {
        let count = self.members.len();
        let member = self.members.get(number.wrapping_sub(1)).ok_or_else(|| {
            error!(
                "There is no level {number}: the collection has {count} {count|level|levels}, counted from 1.", number, count
            )
        })?;
        member.level.as_ref().map_err(|fault| broken(number, fault))
    }

    /// What is wrong with each broken level, by number.
    pub fn faults(&self) -> impl Iterator<Item = Text> {
        (1..=self.members.len()).filter_map(|number| Some(self.level(number).err()?.text()))
    }

    /// The levels with their credits and solutions, as a .sok file that reads back the same. A
    /// broken level stands as it was written, so that it can be mended.
    pub fn to_sok(&self) -> String {
        let mut file = notes::write(&self.credits);
        for member in &self.members {
            file.push_str(if file.is_empty() { "" } else { "\n" });
            file.push_str(
                &member.level.as_ref().map_or(member.broken_rows.clone(), Level::to_string),
            );
            file.push_str(&notes::write(&member.credits));
            file.extend(member.solution.iter().map(|moves| format!("Solution\n{moves}\n")));
        }
        file
    }

    /// A collection of one level.
    pub(crate) fn of(credits: Credits, member: Member) -> Self {
        Self { credits, members: vec![member], squares: 0 }
    }

    fn add(&mut self, member: Member) -> Result<()> {
        self.squares += member.level.as_ref().map_or(0, |level| level.size().area());
        if self.members.len() == MOST_LEVELS || self.squares > MOST_SQUARES {
            return Err(error!(
                "A collection may hold at most {levels} levels, with {squares} squares in all.",
                levels = MOST_LEVELS,
                squares = MOST_SQUARES
            ));
        }
        self.members.push(member);
        Ok(())
    }
}

impl Member {
    pub(crate) fn new(credits: Credits, level: Result<Level>) -> Self {
        Self { credits, level, solution: None, broken_rows: String::new() }
    }

    /// The level in `written`, which starts on `line` of its file.
    fn read(credits: Credits, written: &[&str], line: usize) -> Self {
        let level = rows::level(written, line);
        let broken_rows = if level.is_err() { written.join("\n") + "\n" } else { String::new() };
        Self { credits, level, solution: None, broken_rows }
    }
}

/// Whether a file is plainly Sokoban's: .slc, a board with a worker or a box in it, or one whose
/// legend names a box.
pub(crate) fn recognises(source: &Source) -> bool {
    let has_piece = |line: &str| line.contains(['$', '@']) && rows::is_row(rows::bare(line));
    (slc::is_xml(&source.text) && source.text.contains("<Level"))
        || source.text.lines().take(2000).any(has_piece)
        || Boards::find(source).is_ok_and(|it| it.is_some_and(|boards| boards.names_a_box()))
}

fn broken(number: usize, fault: &Error) -> Error {
    error!("Level {number} is broken. {fault}", number, fault)
}
