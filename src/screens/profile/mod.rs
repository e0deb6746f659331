//! A player's profile: one's own tab, or someone else's. Each of its panels opens a page.

pub mod album;
pub mod badges;
mod draw;
pub mod history;
pub mod rivals;

use ratatui::layout::Rect;

use super::list::{List, Pick};
use super::tabs::{tab_input, tab_key_hints};
use super::{Flow, Heading, Page, Route, Tab, Ui, next_input};
use crate::games::{Award, Earned, Element, Ladder};
use crate::model::Account;
use crate::service::{GameRecord, Visitor};
use crate::term::{Direction, Frame, Input, Key, KeyHint};
use crate::text::{Msg, t};

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum ProfilePart {
    History,
    Rivals,
    Badges,
    Album,
}

pub struct Profile {
    whose: Account,
    is_tab: bool,
    records: Vec<GameRecord>,
    awards: Vec<Award>,
    ladders: Vec<Ladder>,
    /// Only one's own is shown.
    album: Option<Vec<(Element, Earned)>>,
    /// Of the parts, which in a small window are its rows.
    list: List,
    shows_panels: bool,
}

impl Profile {
    pub async fn open(ui: &mut Ui<'_>, other: Option<Account>) -> Flow<Self> {
        let is_tab = other.is_none();
        let whose = other.unwrap_or_else(|| ui.visitor.account.clone());
        let records = ui.arcade.records.profile(ui.me()?, &whose).await;
        let collection = ui.arcade.collections.of(ui.me()?, whose.id).await;
        let collection = ui.attempt(collection).unwrap_or_default();
        let games = ui.arcade.games();
        let mut awards = collection.awards(&games);
        awards.sort_by_key(|award| award.earned.is_none());
        Ok(Self {
            is_tab,
            records: ui.attempt(records).unwrap_or_default(),
            awards,
            ladders: collection.ladders(&games),
            album: collection.album(),
            whose,
            list: List::default(),
            shows_panels: true,
        })
    }

    fn parts(&self) -> Vec<ProfilePart> {
        let mut parts = vec![ProfilePart::History];
        parts.extend((!self.ladders.is_empty()).then_some(ProfilePart::Rivals));
        parts.push(ProfilePart::Badges);
        parts.extend(self.album.as_ref().map(|_| ProfilePart::Album));
        parts
    }

    fn part(&self) -> ProfilePart {
        self.parts()[self.list.selected]
    }

    /// Moves the cursor. The history's panels are at the left, and the others one below another at the right.
    fn steer(&mut self, input: Input) -> Pick {
        let count = self.parts().len();
        match input.direction() {
            Some(Direction::Left) if self.shows_panels => self.list.selected = 0,
            Some(Direction::Right) if self.shows_panels => {
                self.list.selected = self
                    .parts()
                    .iter()
                    .position(|part| *part == ProfilePart::Badges)
                    .unwrap_or(0)
            }
            _ => return self.list.input_wrapping(count, input),
        }
        Pick::Moved
    }

    /// Shows a part until the player goes back.
    pub async fn show_part(&self, ui: &mut Ui<'_>, part: ProfilePart) -> Flow<()> {
        match part {
            ProfilePart::History => Box::pin(history::show(ui, self.whose.clone())).await,
            ProfilePart::Rivals => rivals::RivalsPage::new(self).show(ui).await,
            ProfilePart::Badges => badges::BadgesPage::new(self, None).show(ui).await,
            ProfilePart::Album => album::AlbumPage::new(self).show(ui).await,
        }
    }
}

impl Page for Profile {
    fn heading(&self) -> Heading<'_> {
        if self.is_tab {
            return Heading::Tab(Tab::Profile);
        }
        Heading::Bar(t::PROFILE_OF.with("name", &self.whose.name), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let opens = match self.part() {
            ProfilePart::History => t::HINT_HISTORY,
            _ => t::HINT_OPEN_PART,
        };
        let mut hints = vec![
            KeyHint::key(Key::Enter, opens),
            KeyHint::group("←↑↓→", t::HINT_CHOOSE),
        ];
        if self.is_tab {
            return tab_key_hints(hints, t::HINT_BACK);
        }
        hints.push(KeyHint::letter('q', t::HINT_BACK));
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        self.draw_all(frame, area);
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_PROFILE_TAB.into(), t::HELP_FAIR.into()]
    }
}

/// Shows `other`'s profile, or without one the player's own tab. It may begin in one of its parts.
pub async fn show(ui: &mut Ui<'_>, other: Option<Account>, first: Option<ProfilePart>) -> Flow {
    ui.look_away();
    let mut page = Profile::open(ui, other).await?;
    if let Some(part) = first.filter(|part| page.parts().contains(part)) {
        page.show_part(ui, part).await?;
    }
    loop {
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        match page.steer(input) {
            Pick::Chosen => page.show_part(ui, page.part()).await?,
            Pick::Ignored if page.is_tab => {
                if let Some(route) = tab_input(ui, &mut page, input).await? {
                    return Ok(route);
                }
            }
            _ if input.goes_back() => return Ok(Route::Back),
            _ => {}
        }
    }
}
