//! A game's options as rows that the arrows turn.

use super::list::{Row, turned};
use crate::games::{Kind, Listing, Opt, Options};
use crate::service::Shelf;
use crate::term::Direction;
use crate::text::{Msg, t};

/// An option, or one of its numbers.
#[derive(Clone, Copy)]
pub struct OptionRow {
    pub option: &'static Opt,
    part: usize,
}

pub fn or_dash(text: &str) -> Msg {
    Msg::verbatim(if text.is_empty() { "-" } else { text })
}

impl OptionRow {
    pub fn all_of(option: &'static Opt) -> impl Iterator<Item = Self> {
        let parts = match option.kind {
            Kind::Numbers { labels, .. } => labels.len(),
            _ => 1,
        };
        (0..parts).map(move |part| Self { option, part })
    }

    pub fn row(self, options: &Options) -> Row {
        let Self { option, part } = self;
        match option.kind {
            Kind::Numbers { labels, .. } => Row::setting(
                labels[part],
                Msg::verbatim(options.numbers::<4>(option)[part]),
            ),
            Kind::Text(_) if options.get(option).is_empty() => {
                Row::setting(option.label, t::NOTHING_TYPED)
            }
            Kind::Text(_) => Row::setting(option.label, Msg::verbatim(options.get(option))),
            _ => Row::setting(option.label, option.show_in(options)),
        }
    }

    /// The option's next value. Typed text stays as it is.
    pub fn turned(
        self,
        game: &'static Listing,
        options: &Options,
        direction: Direction,
        shelf: &Shelf,
    ) -> String {
        let Self { option, part } = self;
        let current = options.get(option);
        match &option.kind {
            Kind::Choice(_) | Kind::Flag => {
                turned(&game.values(option), &current, direction).into()
            }
            Kind::Numbers {
                labels,
                separator,
                range,
                step,
            } => {
                let mut numbers = options.numbers::<4>(option);
                let offered = Vec::from_iter(range.clone().step_by(*step));
                numbers[part] = turned(&offered, &numbers[part], direction);
                let numbers = numbers.map(|number| number.to_string());
                numbers[..labels.len()].join(&separator.to_string())
            }
            Kind::Text(_) => current.into(),
            Kind::Deck => {
                let mut names = shelf.names();
                names.extend(Some((option.default)(options)).filter(|none| none.is_empty()));
                turned(&names, &current, direction).into()
            }
        }
    }
}
