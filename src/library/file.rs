//! The whole library as one JSON file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::LibraryEntry;
use crate::Result;
use crate::board::kind;
use crate::link::{Link, unseal};
use crate::pack::damaged;
use crate::puzzle::BoardFile;

const FORMAT: &str = "stepboard-library";
const VERSION: u32 = 1;
const LARGEST_FILE: usize = 256 << 20;
const MOST_ENTRIES: usize = 100_000;
const LONGEST_NAME: usize = 100;
/// The latest time that a browser can write as a date.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

/// Everything that is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Library {
    /// The boards.
    pub entries: Vec<LibraryEntry>,
    /// The text of each collection, under the key that snapshots know it by.
    pub files: BTreeMap<String, String>,
    /// What [`Board::store`](crate::board::Board::store) is told: best solutions, and answers to exercises.
    pub values: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: String,
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Unread {}

impl Library {
    /// Whether a file that starts with `head` is meant as a library.
    pub fn recognises(head: &[u8]) -> bool {
        let head = String::from_utf8_lossy(&head[..head.len().min(64)]);
        head.contains(&format!("\"{FORMAT}\""))
    }

    /// Refuses a file that is too long, before it is read.
    pub fn check_length(bytes: usize) -> Result<()> {
        match bytes > LARGEST_FILE {
            true => {
                Err(error!("A file of boards may be up to {limit} MB.", limit = LARGEST_FILE >> 20))
            }
            false => Ok(()),
        }
    }

    /// As a file that [`Self::read`] reads.
    pub fn write(&self) -> Result<String> {
        let file = Versioned { format: FORMAT.into(), version: VERSION, content: self };
        let text = serde_json::to_string_pretty(&file).expect("every key is a string") + "\n";
        Self::check_length(text.len()).map(|()| text)
    }

    /// Reads a file. A fault anywhere refuses all of it.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::check_length(bytes.len())?;
        if !Self::recognises(bytes) {
            return Err(error!("This is not a file that My boards exported."));
        }
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if parsed::<Unread>(json)?.version > VERSION {
            return Err(error!("This file of boards is from a newer version of stepboard."));
        }
        let library = parsed::<Self>(json)?.content;
        if library.entries.len() > MOST_ENTRIES {
            return Err(error!("A file may hold {most} boards at most.", most = MOST_ENTRIES));
        }
        for (number, entry) in (1usize..).zip(&library.entries) {
            check(entry).map_err(|why| error!("Board {number} is damaged. {why}", number, why))?;
        }
        match library.files.iter().find(|(key, text)| BoardFile::key_of(text) != **key) {
            Some((key, _)) => {
                Err(error!("The collection “{key}” is damaged.", key = crate::text::excerpt(key)))
            }
            None => Ok(library),
        }
    }

    /// What this would add to `kept`, none of which is replaced. Another state of a kept board
    /// gets an id of its own.
    #[must_use]
    pub fn beyond(mut self, kept: &Self) -> Self {
        let mut ids: BTreeSet<String> = kept.entries.iter().map(|it| it.id.clone()).collect();
        let mut known: BTreeSet<(String, String)> = kept.entries.iter().map(likeness).collect();
        self.entries.retain_mut(|entry| {
            // An entry whose id is its fingerprint is the only one of its kind, whatever its name.
            let is_new = known.insert(likeness(entry))
                && !(entry.id == entry.fingerprint && ids.contains(&entry.id));
            while is_new && !ids.insert(entry.id.clone()) {
                entry.id = format!("{}+{}", entry.id, ids.len());
            }
            is_new
        });
        self.files.retain(|key, _| !kept.files.contains_key(key));
        self.values.retain(|key, _| !kept.values.contains_key(key));
        self
    }
}

fn likeness(entry: &LibraryEntry) -> (String, String) {
    (entry.fingerprint.clone(), entry.name.clone())
}

fn parsed<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<Versioned<T>> {
    serde_json::from_slice(json).map_err(|fault| {
        error!("This file of boards is damaged or cut short.").at(fault.line(), fault.column())
    })
}

fn check(entry: &LibraryEntry) -> Result<()> {
    if entry.name.chars().count() > LONGEST_NAME || entry.time > LATEST_TIME {
        return Err(error!(
            "Its name is over {most} characters, or its time is no date.",
            most = LONGEST_NAME
        ));
    }
    let link: Link = entry.snapshot.link.parse()?;
    unseal(kind(&link.puzzle)?.name, &link.payload.ok_or_else(damaged)?).map(drop)
}
