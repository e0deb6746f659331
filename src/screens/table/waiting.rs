//! Waiting for a rival, with the line that a friend types and the computer on offer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::{action_for, action_hints};
use crate::games::{MatchConfig, MatchKind};
use crate::model::Player;
use crate::screens::{Flow, Heading, Page, Route, Ui, next_input, setup};
use crate::service::{Acted, Visitor};
use crate::table::{Action, MatchView, TableHandle};
use crate::term::{
    Canvas, Frame, Hue, Key, KeyHint, Target, centred, inset, prose, rows_of, wrapped,
};
use crate::text::{Msg, t};

pub struct Waiting(pub Box<TableHandle>);

#[derive(Hash)]
struct Wait<'a> {
    config: &'a MatchConfig,
    invited: Option<&'a Player>,
    invitation: String,
    is_player: bool,
}

fn draw_wait(canvas: &mut Canvas, area: Rect, wait: &Wait) {
    let look = canvas.look;
    let config = wait.config;
    let mut parts = Vec::new();
    let mut add =
        |text: &str, style, key| parts.push((wrapped(prose(text, style)).centered(), key));
    let mut title = t::LOOKING_FOR_RIVAL.into();
    let mut big = config.code.as_str();
    if let Some(invited) = wait.invited {
        title = t::WAITING_FOR.with("name", &invited.name);
        big = &invited.name;
    } else {
        if config.kind == MatchKind::Friends {
            title = t::WAITING_FOR_FRIEND.into();
        }
        let in_arcade = t::FRIEND_IN_ARCADE.with("tab", t::TAB_WATCH);
        let in_arcade = in_arcade.with("row", t::FIND_TABLE);
        add(&look.say(t::FRIEND_CAN_TYPE), look.text(), None);
        add(&wait.invitation, look.ink(Hue::Teal).bold(), None);
        add(&look.say(in_arcade), look.dim(), None);
    }
    if wait.is_player {
        let computer = Action::Computer.info(config.game).key;
        for (key, words) in [(computer, t::WAIT_COMPUTER), ('b', t::WAIT_BROWSE)] {
            add("", look.text(), None);
            add(
                &format!("[{key}] {}", look.say(words)),
                look.ink(Hue::Green),
                Some(key),
            );
        }
    }
    let height: u16 = parts
        .iter()
        .map(|(text, _)| rows_of(text, area.width - 2))
        .sum();
    let block = centred(area, Size::new(area.width, height + 9));
    let [top, middle, bottom] = Layout::vertical([Length(1), Fill(1), Length(height)])
        .spacing(1)
        .areas(block);
    canvas.centre(top, &look.say(title), look.strong());
    canvas.big(middle, big, look.title());
    let mut rest = inset(bottom, 1, 0, 1, 0);
    for (text, key) in parts {
        let below = canvas.wrapped_text(rest, text);
        if let Some(key) = key {
            canvas.clickable(
                inset(rest, 0, 0, 0, below.height),
                Target::Key(Key::Char(key)),
            );
        }
        rest = below;
    }
}

impl Page for Waiting {
    fn heading(&self) -> Heading<'_> {
        let config = &self.0.view.config;
        Heading::Bar(config.game.heading(&config.start.options), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = Vec::from_iter(action_hints(&self.0, false));
        if !self.0.view.status.is_spectator() {
            hints.push(KeyHint::letter('b', t::HINT_BROWSE));
        }
        hints.push(KeyHint::letter('q', t::HINT_CANCEL));
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let MatchView { config, status, .. } = &self.0.view;
        let wait = Wait {
            config,
            invited: status.invited.as_ref(),
            invitation: visitor.arcade.address.invitation(&config.code),
            is_player: !status.is_spectator(),
        };
        frame.region(area, &wait, draw_wait);
    }

    fn help(&self) -> Vec<Msg> {
        vec![self.0.view.config.game.rules.into()]
    }

    fn is_urgent(&self) -> bool {
        self.0.wait_is_over()
    }

    fn is_patient(&self) -> bool {
        true
    }
}

/// Leads back to the table once its match has begun.
pub async fn show(ui: &mut Ui<'_>, handle: Box<TableHandle>) -> Flow {
    let mut page = Waiting(handle);
    loop {
        if page.0.has_begun()? {
            ui.ring();
            return Ok(Route::Table(page.0));
        }
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let handle = &mut page.0;
        if input.goes_back() {
            return Ok(Route::Back);
        } else if input.letter() == Some('b') && !handle.view.status.is_spectator() {
            ui.waiting = Some(page.0);
            return Ok(Route::Back);
        } else if let Some(action) = action_for(handle, input)
            && handle.actions().any(|available| available == action)
        {
            let acted = ui.arcade.matches.act(ui.me()?, handle, action, "").await;
            if let Some(Acted::Start(setup)) = ui.attempt(acted) {
                drop(page);
                return setup::begin_or_go_back(ui, &setup).await;
            }
        }
    }
}
