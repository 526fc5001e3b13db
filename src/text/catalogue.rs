//! The languages and their messages, which `build.rs` compiles from `po/`.

use super::Phrase;
use super::template::placeholders_match;

macro_rules! languages {
    ($($name:ident = $tag:literal,)+) => {
        /// A language that every message is written in: English, and one for each catalogue.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Lang {
            #[default]
            $(#[doc = concat!("`", $tag, "`.")] $name,)+
        }

        impl Lang {
            pub(crate) const ALL: [Self; [$($tag),+].len()] = [$(Self::$name),+];

            /// The BCP 47 tag.
            pub fn tag(self) -> &'static str {
                [$($tag),+][self as usize]
            }
        }
    };
}

// `Lang`, and `MESSAGES` in the order of their English.
include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

impl Lang {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    /// The language for a tag such as `zh-CN` or `zh_CN.UTF-8`; English for any other.
    pub fn from_tag(tag: &str) -> Self {
        let primary = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        Self::ALL.into_iter().find(|lang| primary(lang.tag()) == primary(tag)).unwrap_or_default()
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        phrase!("English" in "the name of this language").get(self)
    }
}

/// One entry of the catalogues.
#[doc(hidden)]
pub struct Message {
    context: &'static str,
    words: [&'static str; Lang::ALL.len()],
}

impl Message {
    /// The entry for `english`. This runs in the compiler, which reports `complaint` if there is none.
    pub const fn find(english: &str, context: &str, complaint: &str) -> &'static Self {
        let mut index = first_not_before(english);
        while index < MESSAGES.len() && !precedes(english, MESSAGES[index].words[0]) {
            let message = &MESSAGES[index];
            if !precedes(context, message.context) && !precedes(message.context, context) {
                return message;
            }
            index += 1;
        }
        panic!("{}", complaint)
    }

    /// The same entry, once each placeholder in each language is among the comma-ended `names`.
    pub const fn taking(&self, names: &str) -> &Self {
        let mut lang = 0;
        while lang < self.words.len() {
            assert!(placeholders_match(self.words[lang], names), "a placeholder names no value");
            lang += 1;
        }
        self
    }

    /// The entry as a constant.
    pub const fn phrase(&self) -> Phrase {
        Phrase(self.words[0], self.words[1])
    }
}

/// A phrase in a language that it does not hold itself; in English if it is in no catalogue.
pub(super) fn translate(phrase: Phrase, lang: Lang) -> &'static str {
    let alike = MESSAGES[first_not_before(phrase.0)..].iter();
    let found = alike.take_while(|it| it.words[0] == phrase.0).find(|it| it.phrase() == phrase);
    found.map_or(phrase.0, |message| message.words[lang as usize])
}

// `partition_point` and `<` cannot yet be used in constants.
const fn first_not_before(english: &str) -> usize {
    let (mut low, mut high) = (0, MESSAGES.len());
    while low < high {
        let middle = low.midpoint(high);
        if precedes(MESSAGES[middle].words[0], english) { low = middle + 1 } else { high = middle }
    }
    low
}

const fn precedes(one: &str, other: &str) -> bool {
    let (mut one, mut other) = (one.as_bytes(), other.as_bytes());
    while let ([first, rest @ ..], [other_first, other_rest @ ..]) = (one, other) {
        if *first != *other_first {
            return *first < *other_first;
        }
        (one, other) = (rest, other_rest);
    }
    one.len() < other.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_found_by_its_english_and_context() {
        for message in MESSAGES {
            let found = Message::find(message.words[0], message.context, "not found");
            assert_eq!(found.words, message.words);
            for lang in Lang::ALL {
                assert_eq!(translate(message.phrase(), lang), message.words[lang as usize]);
            }
        }
    }
}
