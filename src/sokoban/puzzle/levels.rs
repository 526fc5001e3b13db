//! Collections on the board: opening one, its credits, and the level picker.

use std::rc::Rc;

use super::{Document, Game, best, play};
use crate::Result;
use crate::panel::{Body, Entry, Layout, Panel, Tone};
use crate::puzzle::{BoardFile, Opened, Options, Reply, Storage};
use crate::sokoban::examples::starter;
use crate::sokoban::{Collection, Credits, view};
use crate::source::Source;
use crate::text::{Text, excerpt};

/// Where release afcf14d kept the last collection, for its action `reopen`.
const STORAGE_KEY: &str = "sokoban/collection";
const PAGE: usize = 30;
const FAULTS_SHOWN: usize = 5;
const NOTES_SHOWN: usize = 40;

pub(crate) fn read(source: &Source) -> Result<Opened> {
    let (collection, reading) = Collection::with_reading(source).map_err(|error| {
        match error.reading().is_none()
            && !source.text.contains('#')
            && play::looks_like_moves(&source.text)
        {
            true => error!("These are moves, not a level. Open the level first."),
            false => error,
        }
    })?;
    let mut notes: Vec<Text> = collection.faults().take(FAULTS_SHOWN).collect();
    let more = collection.members().iter().filter(|it| it.level.is_err()).count() - notes.len();
    if more > 0 {
        notes.push(text!("{more} more {more|level is|levels are} broken.", more));
    }
    let first = collection.members().iter().position(|it| it.level.is_ok()).unwrap_or(0);
    let (title, count) = (&collection.credits().title, collection.members().len());
    let file = BoardFile::of_several(&source.text, title, count);
    let game = Game { file, ..Game::new(Rc::new(collection), first + 1)? };
    Ok(Opened { reading, ..Opened::new(game, notes) })
}

impl Game {
    /// The levels that the picker offers, and which of them is on the board. Beside a level on
    /// its own, they are the starter levels.
    pub(super) fn offered(&self) -> (Rc<Collection>, Option<usize>) {
        match self.document.collection.members() {
            [_] => (starter::collection(), starter::number_of(&self.document.level)),
            _ => (Rc::clone(&self.document.collection), Some(self.document.number)),
        }
    }

    /// The level's credits, made to stand without its collection.
    pub(crate) fn credits(&self) -> Credits {
        let (set, mut own) = (
            self.document.collection.credits(),
            self.document.collection.members()[self.document.number - 1].credits.clone(),
        );
        if !own.title.contains(char::is_alphabetic) && !set.title.is_empty() {
            own.title = match self.document.collection.members() {
                [_] => set.title.clone(),
                _ => format!("{} {}", set.title, self.document.number),
            };
        }
        if own.author.is_empty() {
            own.author.clone_from(&set.author);
        }
        own
    }

    pub(super) fn browse(&mut self, id: &str, value: &str, storage: &Storage) -> Result<Reply> {
        if id == "reopen" {
            let kept = Rc::new(Collection::read(&Source::from_text(
                storage.get(STORAGE_KEY).unwrap_or_default(),
            ))?);
            let here =
                kept.members().iter().position(|it| it.level.as_ref() == Ok(&*self.document.level));
            match here.filter(|_| self.document.fault.is_none()) {
                Some(index) => (self.document.collection, self.document.number) = (kept, index + 1),
                None => self.set_document(Document::new(kept, 1)?),
            }
            self.file = None;
            return Ok(Reply::TURNED);
        }
        let number =
            Options::default().with("level", value).number("level", 1..=u32::MAX.into())?;
        let number = number.unwrap_or(1) as usize;
        if id == "page" {
            self.page = Some(number - 1);
            return Ok(Reply::SHOWN);
        }
        self.set_document(Document::new(self.offered().0, number)?);
        Ok(Reply::TURNED)
    }

    /// The number of the next playable level, or of the one before.
    pub(super) fn neighbour(&self, forward: bool) -> Option<usize> {
        let (collection, here) = self.offered();
        let (here, members) = (here.unwrap_or(0), collection.members());
        let is_playable = |number: &usize| members[number - 1].level.is_ok();
        if forward {
            (here + 1..=members.len()).find(is_playable)
        } else {
            (1..here).rfind(is_playable)
        }
    }

    pub(super) fn pick_neighbour(&mut self, forward: bool) -> Result<Reply> {
        let Some(number) = self.neighbour(forward) else { return Ok(Reply::IGNORED) };
        self.set_document(Document::new(self.offered().0, number)?);
        Ok(Reply::TURNED)
    }

    /// An edited level has left its collection, and the starter levels are nobody's file.
    pub(super) fn is_in_users_collection(&self) -> bool {
        let collection = &self.document.collection;
        collection.members().len() > 1 && !Rc::ptr_eq(collection, &starter::collection())
    }

    pub(super) fn picker(&self, storage: &Storage) -> Panel {
        let (collection, here) = self.offered();
        let members = collection.members();
        let page =
            self.page.unwrap_or((here.unwrap_or(1) - 1) / PAGE).min((members.len() - 1) / PAGE);
        let shown = page * PAGE..members.len().min((page + 1) * PAGE);
        let turn =
            |label: Text, page: usize| Entry::new(label).action("page", (page + 1).to_string());
        let mut entries = Vec::new();
        entries.extend(page.checked_sub(1).map(|page| turn(text!("← Earlier"), page)));
        for (number, member) in (shown.start + 1..).zip(&members[shown.clone()]) {
            let entry = Entry::new(number).action("pick", number.to_string());
            entries.push(match &member.level {
                Err(_) => entry.detail(text!("broken")).tone(Tone::Bad),
                Ok(level) => {
                    let solved =
                        best::kept(storage, level, "pushes").map(|_| text!("solved" in "sokoban"));
                    let tone = match solved {
                        _ if here == Some(number) => Tone::Current,
                        Some(_) => Tone::Good,
                        None => Tone::Plain,
                    };
                    entry
                        .picture(view::thumbnail(level, level.start()))
                        .detail(solved.unwrap_or_default())
                        .tone(tone)
                }
            });
        }
        entries.extend((shown.end < members.len()).then(|| turn(text!("Later →"), page + 1)));
        let name = match Rc::ptr_eq(&collection, &starter::collection()) {
            true => starter::TITLE.into(),
            false => Text::of(excerpt(&collection.credits().title)),
        };
        let body = Body::Entries { layout: Layout::Gallery, entries, before: 0, after: 0 };
        Panel::new("levels", text!("Levels"), body).hint(name)
    }

    /// The level's title, its author and the notes in its file, if there are any.
    pub(super) fn credits_panel(&self) -> Option<Panel> {
        if let Some(number) = starter::number_of(&self.document.level) {
            let lesson = &starter::LESSONS[number - 1];
            let title = text!("{number}. {title}", number, title = lesson.title);
            return Some(Panel::new(
                "credits",
                title,
                Body::Prose { paragraphs: vec![lesson.idea.into()] },
            ));
        }
        let Credits { title, author, notes } = self.credits();
        let by = (!author.is_empty()).then(|| text!("By {author}", author));
        let notes = [notes.as_str(), &self.document.collection.credits().notes]
            .into_iter()
            .filter(|it| !it.is_empty());
        let notes = notes
            .map(|notes| Text::of(notes.lines().take(NOTES_SHOWN).collect::<Vec<_>>().join(" ")));
        let paragraphs: Vec<Text> = by.into_iter().chain(notes).collect();
        let title = match title.contains(char::is_alphabetic) {
            true => Text::of(excerpt(&title)),
            false if paragraphs.is_empty() => return None,
            false => text!("Credits"),
        };
        let is_long = paragraphs.iter().any(|it| it.marked(Default::default()).len() > 200);
        let panel = Panel::new("credits", title, Body::Prose { paragraphs })
            .hint(Text::of(excerpt(&author)));
        Some(if is_long { panel.folded() } else { panel })
    }
}
