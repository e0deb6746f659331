//! Waiting for a rival, with the line that a friend types and the computer on offer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::{action_for, action_hints};
use crate::games::{MatchConfig, MatchKind};
use crate::model::Player;
use crate::screens::regions::{POSTER, draw_poster, is_wide};
use crate::screens::{Flow, Heading, Page, Route, Ui, next_input, setup};
use crate::service::{Acted, Visitor};
use crate::table::{Action, MatchView, TableHandle};
use crate::term::{
    Canvas, Frame, Hue, Key, KeyHint, Pixels, Target, centred, first_row, inset, rows_of, wrapped,
};
use crate::text::{Msg, t};

pub struct Waiting(pub Box<TableHandle>);

#[derive(Hash)]
struct Wait<'a> {
    config: &'a MatchConfig,
    invited: Option<&'a Player>,
    invitation: String,
    link: Option<String>,
    is_player: bool,
}

fn draw_wait(canvas: &mut Canvas, area: Rect, wait: &Wait) {
    let look = canvas.look;
    let config = wait.config;
    let (title, big) = match wait.invited {
        Some(invited) => (
            t::WAITING_FOR.with("name", &invited.name),
            invited.name.as_str(),
        ),
        None if config.kind == MatchKind::Friends => {
            (t::WAITING_FOR_FRIEND.into(), config.code.as_str())
        }
        None => (t::LOOKING_FOR_RIVAL.into(), config.code.as_str()),
    };
    let in_arcade = t::FRIEND_IN_ARCADE
        .with("tab", t::TAB_WATCH)
        .with("row", t::FIND_TABLE);
    let mut lines = Vec::new();
    if wait.invited.is_none() {
        lines = vec![
            Line::from(look.say(t::FRIEND_CAN_TYPE)),
            Line::styled(&wait.invitation, look.ink(Hue::Green).bold()),
            Line::styled(look.say(in_arcade), look.dim()),
        ];
        if let Some(link) = &wait.link {
            lines.insert(
                2,
                Line::styled(
                    look.say(t::OR_IN_A_BROWSER.with("link", link)),
                    look.ink(Hue::Green).bold(),
                ),
            );
        }
    }
    let area = centred(area, Size::new(78, 24));
    let text = wrapped(lines).centered();
    let text_rows = rows_of(&text, area.width.saturating_sub(4));
    let button_rows = if wait.is_player { 4 } else { 0 };
    let [top, bottom] =
        Layout::vertical([Fill(1), Length(text_rows + button_rows + 2)]).areas(area);
    let sky = Pixels::from(top).inset(1, 1, 1, 0);
    let style = canvas.sky(sky, config.game.hue);
    canvas.centre(
        first_row(inset(top, 0, 1, 0, 0)),
        &look.say(title),
        style.bold(),
    );
    let [code, picture] = Layout::horizontal([
        Fill(1),
        Length(if is_wide(top) { POSTER.width + 4 } else { 0 }),
    ])
    .areas(inset(top, 2, 2, 2, 0));
    canvas.headline(
        Pixels::from(code).inset(0, 0, 0, code.height / 2),
        big,
        look.tint(Hue::Yellow),
    );
    draw_poster(canvas, picture, config.game);
    let inside = canvas.panel(bottom, "", false);
    let mut rest = canvas.wrapped_text(inside, text);
    if !wait.is_player {
        return;
    }
    let computer = Action::Computer.info(config.game).key;
    for (key, words) in [(computer, t::WAIT_COMPUTER), ('b', t::WAIT_BROWSE)] {
        let row = first_row(inset(rest, 0, 1, 0, 0));
        canvas.button(
            centred(row, Size::new(44, 1)),
            &format!("[{key}] {}", look.say(words)),
            false,
            Target::Key(Key::Char(key)),
        );
        rest = inset(rest, 0, 2, 0, 0);
    }
}

impl Page for Waiting {
    fn heading(&self) -> Heading<'_> {
        let config = &self.0.view.config;
        Heading::Bar(config.title(), None)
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
            link: visitor.arcade.address.link_to_join(&config.code),
            is_player: !status.is_spectator(),
        };
        frame.region(area, &wait, draw_wait);
    }

    fn help(&self) -> Vec<Msg> {
        vec![self.0.view.config.game.rules.into()]
    }

    fn is_inviting(&self) -> bool {
        self.0.view.status.invited.is_none() && !self.0.view.status.is_spectator()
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
