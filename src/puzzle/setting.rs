//! An option or a tool's setting, declared once. Its flag, its attribute, its place in a link, its
//! control and its words on a worksheet all follow from that.

use super::options::{read_choice, read_number, read_switch};
use super::{Control, Input, OptionInfo, Options, Widget};
use crate::Result;
use crate::text::{Phrase, Text};

/// One field of `S` that a user can set. [`setting!`] makes one.
pub(crate) struct Setting<S> {
    pub info: OptionInfo,
    pub label: Phrase,
    pub read: fn(&mut S, &str) -> Result<()>,
    pub widget: fn(&S) -> Widget,
}

/// `setting!(Struct.field, "name", form, label)`, where the form is a [`Form`] of the field's type.
macro_rules! setting {
    ($state:ident.$field:ident, $name:literal, $form:expr, $label:expr $(,)?) => {
        $crate::puzzle::Setting::<$state> {
            info: $crate::puzzle::OptionInfo::named($name),
            label: $label,
            read: |state, written| {
                state.$field = $crate::puzzle::Form::read(&$form, $name, written)?;
                Ok(())
            },
            widget: |state| $crate::puzzle::Form::widget(&$form, &state.$field),
        }
    };
}

/// The options of some [`SettingTable`]s, for [`Kind::options`](super::Kind::options).
macro_rules! options_of {
    ($($table:expr),+) => {{
        const COUNT: usize = 0 $(+ $table.0.len())+;
        &const {
            let (mut all, mut filled) = ([$crate::puzzle::OptionInfo::named(""); COUNT], 0);
            $(
                let mut rest = $table.0;
                while let [first, others @ ..] = rest {
                    (all[filled], filled, rest) = (first.info, filled + 1, others);
                }
            )+
            all
        }
    }};
}

impl<S> Setting<S> {
    /// What `--help` says: how its value looks (nothing, for a switch), and what it does.
    pub const fn help(mut self, value: &'static str, help: &'static str) -> Self {
        (self.info.value, self.info.help) = (value, help);
        self
    }

    /// Marks an option that goes to another board of the file, which is not an edit to undo.
    pub const fn turning(mut self) -> Self {
        self.info.turns = true;
        self
    }

    fn control(&self, state: &S) -> Control {
        Control::new(self.info.name, self.label.into(), (self.widget)(state))
    }
}

/// The settings of an `S`, in the order in which a link has them.
pub(crate) struct SettingTable<S: 'static>(pub &'static [Setting<S>]);

impl<S: Clone> SettingTable<S> {
    /// `state` with those of its settings that `options` gives.
    pub fn read(&self, state: &S, options: &Options) -> Result<S> {
        let mut state = state.clone();
        for setting in self.0 {
            if let Some(written) = options.get(setting.info.name) {
                (setting.read)(&mut state, written)?;
            }
        }
        Ok(state)
    }

    /// Applies the value that a control has sent, and tells whether `id` is one of these.
    pub fn set(&self, state: &mut S, id: &str, value: &str) -> Result<bool> {
        let setting = self.0.iter().find(|setting| setting.info.name == id);
        setting.map_or(Ok(false), |setting| (setting.read)(state, value.trim()).and(Ok(true)))
    }

    /// The options that turn `usual` into `state`.
    pub fn write(&self, state: &S, usual: &S) -> Options {
        let mut options = Options::default();
        for setting in self.0 {
            let [value, usual] = [state, usual].map(|state| (setting.widget)(state).value());
            if value != usual {
                options.set(setting.info.name, &value);
            }
        }
        options
    }

    /// The control of the setting called `name`, under Options.
    pub fn control(&self, state: &S, name: &str) -> Control {
        let setting = self.0.iter().find(|setting| setting.info.name == name);
        setting.expect("a control is of a setting in the table").control(state)
    }

    /// The control of every setting, under Options.
    pub fn controls(&self, state: &S) -> Vec<Control> {
        self.0.iter().map(|setting| setting.control(state)).collect()
    }
}

/// How a value of type `T` is written and shown.
pub(crate) trait Form<T> {
    fn read(&self, name: &str, written: &str) -> Result<T>;

    fn widget(&self, value: &T) -> Widget;
}

/// On or off.
pub(crate) struct Switch;

impl Form<bool> for Switch {
    fn read(&self, name: &str, written: &str) -> Result<bool> {
        read_switch(name, written)
    }

    fn widget(&self, &on: &bool) -> Widget {
        Widget::Toggle { on }
    }
}

/// A whole number from the first to the second.
pub(crate) struct Number<T>(pub T, pub T);

impl<T: Copy + Into<u64> + TryFrom<u64>> Form<T> for Number<T> {
    fn read(&self, name: &str, written: &str) -> Result<T> {
        let number = read_number(name, written, self.0.into()..=self.1.into())?;
        Ok(T::try_from(number).unwrap_or(self.1))
    }

    fn widget(&self, &value: &T) -> Widget {
        match [value, self.0, self.1].map(|number| i32::try_from(number.into())) {
            [Ok(value), Ok(min), Ok(max)] => Widget::Number { value, min, max },
            // The page's number fields would round it.
            _ => Widget::Field { value: value.into().to_string() },
        }
    }
}

/// One of a list, each with its name in options and its name for people.
pub(crate) struct Menu<T: 'static>(pub &'static [(T, &'static str, Phrase)]);

impl<T> Menu<T> {
    /// For [`Puzzle::shortcut`](super::Puzzle::shortcut): a digit picks the item with that number.
    pub fn shortcut(&self, id: &'static str, key: &str) -> Option<Input<'static>> {
        let &(_, value, _) = self.0.get(key.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some(Input::Action { id, value })
    }
}

impl<T: Copy + PartialEq> Form<T> for Menu<T> {
    fn read(&self, name: &str, written: &str) -> Result<T> {
        let names: Vec<&str> = self.0.iter().map(|&(_, name, _)| name).collect();
        Ok(self.0[read_choice(name, written, &names)?].0)
    }

    fn widget(&self, value: &T) -> Widget {
        let chosen = self.0.iter().find(|(item, ..)| item == value);
        let choices = self.0.iter().map(|&(_, name, label)| (name.to_owned(), Text::of(label)));
        let value = chosen.map_or("", |&(_, name, _)| name).to_owned();
        Widget::Choice { value, choices: choices.collect(), spread: false }
    }
}

/// Typed text, with the functions that read and write it.
pub(crate) struct Typed<T>(pub fn(&str) -> Result<T>, pub fn(&T) -> String);

impl Typed<String> {
    /// Any words, kept as they are.
    pub const WORDS: Self = Self(|written| Ok(written.to_owned()), String::clone);
}

impl<T> Form<T> for Typed<T> {
    fn read(&self, _: &str, written: &str) -> Result<T> {
        self.0(written)
    }

    fn widget(&self, value: &T) -> Widget {
        Widget::Field { value: self.1(value) }
    }
}
