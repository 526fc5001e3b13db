//! Buttons and fields that a puzzle asks the page to show.

use serde::Serialize;

use crate::text::Text;

/// One button or field. The page sends its id and its new value when it is used.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Control {
    /// The name of an option, or of an action.
    pub id: &'static str,
    /// Its name for people.
    pub label: Text,
    /// Where it stands.
    pub place: Place,
    /// Whether it can be used now.
    pub enabled: bool,
    /// What it is.
    pub widget: Widget,
    #[serde(skip)]
    pub(crate) in_exercise: InExercise,
}

/// When a student who is solving the puzzle for marks may use a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InExercise {
    Never,
    WithHints,
    Always,
}

/// Where a control stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Place {
    /// Above the board: the one or two that everybody needs.
    Toolbar,
    /// Folded away under Options.
    Options,
    /// Under the board, beside Undo and Redo or the transport.
    Actions,
}

/// The kinds of control.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Widget {
    /// Sends an empty value.
    Button {
        /// Whether it is the obvious thing to press.
        primary: bool,
    },
    /// Sends `true` or `false`.
    Toggle {
        /// Its state.
        on: bool,
    },
    /// Sends the value picked.
    Choice {
        /// The value now.
        value: String,
        /// Each (value, label).
        choices: Vec<(String, Text)>,
        /// Whether all are on show, as tools are, rather than in a menu.
        spread: bool,
    },
    /// Sends a whole number, which may be out of range.
    Number {
        /// The value now.
        value: i32,
        /// The least it offers.
        min: i32,
        /// The most it offers.
        max: i32,
    },
    /// Sends what was typed, on Enter or on leaving the field.
    Field {
        /// The value now.
        value: String,
    },
}

impl Widget {
    /// Its value as an option is written.
    pub(crate) fn value(&self) -> String {
        match self {
            Self::Button { .. } => String::new(),
            Self::Toggle { on } => on.to_string(),
            Self::Number { value, .. } => value.to_string(),
            Self::Choice { value, .. } | Self::Field { value } => value.clone(),
        }
    }
}

impl Control {
    /// A control of any kind, under Options.
    pub(crate) fn new(id: &'static str, label: Text, widget: Widget) -> Self {
        Self {
            id,
            label,
            place: Place::Options,
            enabled: true,
            widget,
            in_exercise: InExercise::Never,
        }
    }

    /// A button under the board.
    pub(crate) fn button(id: &'static str, label: Text) -> Self {
        Self::new(id, label, Widget::Button { primary: false }).at(Place::Actions)
    }

    /// The obvious button under the board.
    pub(crate) fn primary(id: &'static str, label: Text) -> Self {
        Self::new(id, label, Widget::Button { primary: true }).at(Place::Actions)
    }

    /// A switch under Options.
    pub(crate) fn toggle(id: &'static str, label: Text, on: bool) -> Self {
        Self::new(id, label, Widget::Toggle { on })
    }

    /// A number field under Options.
    pub(crate) fn number(id: &'static str, label: Text, value: i32, min: i32, max: i32) -> Self {
        Self::new(id, label, Widget::Number { value, min, max })
    }

    /// Its label and its value, as a worksheet states them. A button has no value to state.
    pub(crate) fn in_words(&self) -> Option<Text> {
        let value = match &self.widget {
            Widget::Button { .. } => return None,
            Widget::Toggle { on: true } => text!("yes"),
            Widget::Toggle { on: false } => text!("no"),
            Widget::Choice { value, choices, .. } => {
                choices.iter().find(|(name, _)| name == value)?.1.clone()
            }
            Widget::Number { .. } | Widget::Field { .. } => Text::of(self.widget.value()),
        };
        Some(text!("{label}: {value}", label = self.label, value))
    }

    /// Turns a menu into a row of tools under the board.
    #[must_use]
    pub(crate) fn spread(mut self) -> Self {
        if let Widget::Choice { spread, .. } = &mut self.widget {
            *spread = true;
        }
        self.at(Place::Actions)
    }

    /// Moves it.
    #[must_use]
    pub(crate) fn at(mut self, place: Place) -> Self {
        self.place = place;
        self
    }

    /// Lets a student use it while solving the puzzle for marks.
    #[must_use]
    pub(crate) fn in_exercises(self) -> Self {
        Self { in_exercise: InExercise::Always, ..self }
    }

    /// The same, if the exercise gives hints.
    #[must_use]
    pub(crate) fn with_hints(self) -> Self {
        Self { in_exercise: InExercise::WithHints, ..self }
    }

    /// Greys it out unless `enabled`.
    #[must_use]
    pub(crate) fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }
}
