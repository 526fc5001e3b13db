//! Wording. A message is written in English where it is used, with [`text!`](crate::text!), and
//! the gettext catalogues in `po/` translate it.

#[macro_use]
mod macros;
mod catalogue;
mod template;

use std::fmt;

pub use catalogue::Lang;
#[doc(hidden)]
pub use {catalogue::Message, template::placeholders_match};

/// Stands on both sides of the emphasised words in [`Text::marked`].
pub const EMPHASIS: char = '\u{1}';

/// Fixed words, English then Chinese, for constants such as labels and pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    /// The words in one language.
    pub fn get(self, lang: Lang) -> &'static str {
        let held = [self.0, self.1].get(lang as usize).copied();
        held.unwrap_or_else(|| catalogue::translate(self, lang))
    }
}

/// A finished message in every language. It displays as plain English.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize))]
pub struct Text(Box<[String; Lang::ALL.len()]>);

impl Text {
    /// Any value as a message: a phrase, a number, a cell, or a user's own words.
    pub fn of(words: impl Words) -> Self {
        Self::written(&|lang, out| words.write(lang, out))
    }

    pub(crate) fn written(write: &dyn Fn(Lang, &mut String)) -> Self {
        let mut text = Self::default();
        Lang::ALL.into_iter().zip(&mut *text.0).for_each(|(lang, out)| write(lang, out));
        text
    }

    /// `template` with `values` in the placeholders that have the comma-ended `names`.
    #[doc(hidden)]
    pub fn fill(template: Phrase, names: &str, values: &[&dyn Words]) -> Self {
        Self::written(&|lang, out| *out = template::render(template.get(lang), names, values, lang))
    }

    /// A line of pseudocode without its indent.
    pub(crate) fn unindented(line: Phrase) -> Self {
        Self::written(&|lang, out| {
            *out = template::render(line.get(lang).trim_start(), "", &[], lang);
        })
    }

    /// The message as plain text.
    pub fn get(&self, lang: Lang) -> String {
        self.marked(lang).replace(EMPHASIS, "")
    }

    /// The message with [`EMPHASIS`] around its key words.
    pub fn marked(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.marked(Lang::En).is_empty()
    }

    /// This sentence followed by another.
    #[must_use]
    pub fn then(self, next: Text) -> Self {
        match (self.is_empty(), next.is_empty()) {
            (true, _) => next,
            (_, true) => self,
            _ => text!("{first} {second}", first = self, second = next),
        }
    }

    /// Items joined as a list: `a, b, c`.
    pub fn list<W: Words>(items: impl IntoIterator<Item = W>) -> Self {
        let items: Vec<W> = items.into_iter().collect();
        Self::written(&|lang, out| {
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    phrase!(", " in "between the items of a list").write(lang, out);
                }
                item.write(lang, out);
            }
        })
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.get(Lang::En))
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self::of(phrase)
    }
}

thread_local! {
    static SPOKEN: std::cell::Cell<Lang> = const { std::cell::Cell::new(Lang::En) };
}

/// Runs `serialize` with every [`Text`] and [`Phrase`] serialized in `lang`.
pub fn speaking<T>(lang: Lang, serialize: impl FnOnce() -> T) -> T {
    let before = SPOKEN.replace(lang);
    let result = serialize();
    SPOKEN.set(before);
    result
}

/// The language that [`speaking`] has set.
pub(crate) fn spoken() -> Lang {
    SPOKEN.get()
}

impl serde::Serialize for Text {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Only a parcel, whose reader may change language, holds them all.
        #[cfg(target_arch = "wasm32")]
        if !serializer.is_human_readable() {
            return self.0.serialize(serializer);
        }
        serializer.serialize_str(self.marked(SPOKEN.get()))
    }
}

impl serde::Serialize for Phrase {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lang = SPOKEN.get();
        serializer.serialize_str(&template::render(self.get(lang), "", &[], lang))
    }
}

/// A value that can fill a placeholder in a message.
pub trait Words {
    /// Appends the value as it is said in `lang`.
    fn write(&self, lang: Lang, out: &mut String);
}

impl Words for Text {
    fn write(&self, lang: Lang, out: &mut String) {
        out.push_str(self.marked(lang));
    }
}

impl Words for Phrase {
    fn write(&self, lang: Lang, out: &mut String) {
        out.push_str(self.get(lang));
    }
}

impl Words for str {
    fn write(&self, _: Lang, out: &mut String) {
        out.extend(self.chars().filter(|&letter| letter != EMPHASIS));
    }
}

impl Words for String {
    fn write(&self, lang: Lang, out: &mut String) {
        self.as_str().write(lang, out);
    }
}

impl Words for char {
    fn write(&self, lang: Lang, out: &mut String) {
        self.encode_utf8(&mut [0; 4]).write(lang, out);
    }
}

impl<W: Words + ?Sized> Words for &W {
    fn write(&self, lang: Lang, out: &mut String) {
        (**self).write(lang, out);
    }
}

macro_rules! integer_words {
    ($($integer:ty)*) => {$(
        impl Words for $integer {
            fn write(&self, _: Lang, out: &mut String) {
                out.push_str(&grouped(&self.to_string()));
            }
        }
    )*};
}
integer_words!(u8 u16 u32 u64 u128 usize i32 i64);

/// Puts commas between the thousands of an integer of five digits or more.
pub(crate) fn grouped(integer: &str) -> String {
    let digits = integer.trim_start_matches('-');
    let mut out = integer[..integer.len() - digits.len()].to_owned();
    for (index, digit) in digits.chars().enumerate() {
        if digits.len() > 4 && index > 0 && (digits.len() - index).is_multiple_of(3) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// A number rounded to at most `places` decimals, with no trailing zeros.
pub fn decimal(value: f64, places: u32) -> String {
    let scale = 10f64.powi(places as i32);
    // Adding zero turns -0 into 0.
    ((value * scale).round() / scale + 0.0).to_string()
}

/// The start of a user's words, short enough to quote in an error.
pub fn excerpt(words: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = words.chars().filter(|c| !c.is_control()).take(LONGEST).collect();
    if words.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_round_and_drop_trailing_zeros() {
        let shown = [4.828427, 2.0, -0.05, -0.00001, 9.99999].map(|value| decimal(value, 4));
        assert_eq!(shown, ["4.8284", "2", "-0.05", "0", "10"]);
    }
}
