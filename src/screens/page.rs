//! What every screen tells the event loop about itself.

use ratatui::layout::Rect;

use crate::games::{MatchConfig, Occupant};
use crate::service::Visitor;
use crate::term::{Frame, KeyHint, Swipe};
use crate::text::{Msg, Phrase, t};

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Tab {
    Play,
    Watch,
    Leaderboards,
    Profile,
    Settings,
}

impl Tab {
    pub const ALL: [Self; 5] = [
        Self::Play,
        Self::Watch,
        Self::Leaderboards,
        Self::Profile,
        Self::Settings,
    ];
}

#[derive(Hash)]
pub enum Heading<'a> {
    Tab(Tab),
    /// A bar with words at its left and perhaps at its right.
    Bar(Msg, Option<Msg>),
    /// The bar over a live table, whose words are too many to put together for every key.
    Table {
        config: &'a MatchConfig,
        practice: bool,
        right: Option<Msg>,
        cue: Option<Cue>,
        /// Of a game for one.
        player: Option<&'a Occupant>,
    },
}

/// The player's turn and clock. They are in the top bar, where no dialog hides them.
#[derive(Hash)]
pub struct Cue {
    pub words: Msg,
    /// They do not follow the words, so that the rest of the bar stays as it is.
    pub columns: u16,
    pub clock: Option<String>,
    pub is_urgent: bool,
}

#[derive(Clone, Copy, Hash)]
pub struct TextField {
    pub label: Phrase,
    pub secret: bool,
}

pub trait Page: Send {
    fn heading(&self) -> Heading<'_>;

    /// The keys that work now, most needed first.
    fn key_hints(&self) -> Vec<KeyHint>;

    /// Lays out its regions. `area` is all between the heading and the hints. A banner may cover its
    /// last row.
    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor);

    /// What `?` shows above the keys.
    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_GENERAL.into()]
    }

    /// Catches up with whatever it shows, while a dialog is over it.
    fn refresh(&mut self) {}

    /// Its help has been opened or closed.
    fn set_reading(&mut self, _reading: bool) {}

    /// Watching or waiting for a rival, which is not being idle.
    fn is_patient(&self) -> bool {
        false
    }

    /// It needs the player now, so help that lies over it closes.
    fn is_urgent(&self) -> bool {
        false
    }

    /// The most bytes of a paste that it takes whole, if it takes one.
    fn longest_paste(&self) -> Option<usize> {
        None
    }

    /// The field that is being typed in, for which a phone brings up its keyboard.
    fn text_field(&self) -> Option<TextField> {
        None
    }

    fn swipe(&self) -> Swipe {
        Swipe::Scroll
    }

    /// Others can come by its address, so a browser offers to share that.
    fn is_inviting(&self) -> bool {
        false
    }

    /// Of a link by which it takes a file.
    fn upload_path(&self) -> Option<&str> {
        None
    }

    /// A room may be looking at it, so challenges wait.
    fn is_projected(&self) -> bool {
        false
    }

    /// Printable keys are text here.
    fn is_typing(&self) -> bool {
        false
    }
}

/// A page with only a heading, for a dialog that has nothing to lie over.
pub struct Blank(Msg);

impl Blank {
    pub fn new(heading: impl Into<Msg>) -> Self {
        Self(heading.into())
    }
}

impl Page for Blank {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(self.0.clone(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        Vec::new()
    }

    fn draw(&mut self, _: &mut Frame, _: Rect, _: &Visitor) {}
}
