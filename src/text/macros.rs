//! The two ways to write a message. Either fails to compile unless `po/` translates it.

/// Builds a [`Text`](crate::text::Text) from an English template that `po/` translates.
///
/// `{name}` takes a value, `{name|one|many}` picks a word by whether the value is 1, and
/// `[[…]]` marks the words to emphasise. `"Level" in "sokoban"` gives a gettext context, for
/// English that is translated in two ways.
///
/// ```
/// use stepboard::{text, text::Lang};
///
/// let left = text!("{left} {left|move|moves} to go.", left = 7);
/// assert_eq!(left.to_string(), "7 moves to go.");
/// assert_eq!(left.get(Lang::Zh), "还需 7 步。");
/// ```
///
/// ```compile_fail
/// stepboard::text!("This is in no catalogue.");
/// ```
///
/// Another crate's messages are not in the catalogue, so it gives the Chinese after the English:
///
/// ```
/// use stepboard::{text, text::Lang};
///
/// let moves = 7;
/// let done = text!("[[Solved]] in {moves} {moves|move|moves}.", "[[完成]]，共 {moves} 步。", moves);
/// assert_eq!(done.to_string(), "Solved in 7 moves.");
/// assert_eq!(done.get(Lang::Zh), "完成，共 7 步。");
/// ```
///
/// A placeholder that names no value is a compile error:
///
/// ```compile_fail
/// stepboard::text!("{n} moves", "{count} 步", n = 7);
/// ```
#[macro_export]
macro_rules! text {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    (@entry $en:literal $($context:literal)?) => {
        $crate::text::Message::find(
            $en,
            concat!($($context)?),
            concat!("po/zh.po has no entry for: ", $en $(, ", in the context ", $context)?),
        )
    };
    ($en:literal, $zh:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const NAMES: &str = concat!($(stringify!($name), ",",)*);
        const _: () = assert!(
            $crate::text::placeholders_match($en, NAMES)
                && $crate::text::placeholders_match($zh, NAMES),
            "a template is empty, or has a placeholder that names no value"
        );
        const TEMPLATE: $crate::text::Phrase = $crate::text::Phrase($en, $zh);
        $crate::text::Text::fill(TEMPLATE, NAMES, &[$(&$crate::text!(@value $name $($value)?)),*])
    }};
    ($en:literal $(in $context:literal)? $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const NAMES: &str = concat!($(stringify!($name), ",",)*);
        const TEMPLATE: $crate::text::Phrase =
            $crate::text!(@entry $en $($context)?).taking(NAMES).phrase();
        $crate::text::Text::fill(TEMPLATE, NAMES, &[$(&$crate::text!(@value $name $($value)?)),*])
    }};
}

/// A constant [`Phrase`](crate::text::Phrase), written as for [`text!`] but with no values.
#[macro_export]
macro_rules! phrase {
    ($en:literal $(in $context:literal)? $(,)?) => {{
        const PHRASE: $crate::text::Phrase = $crate::text!(@entry $en $($context)?).phrase();
        PHRASE
    }};
}
