//! Waiting for a rival, with the line that a friend types and the computer on offer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::chrome::Heading;
use super::{Flow, Page, Route, Ui};

use crate::lobby::{Rival, Role, Setup, Status, TableHandle};
use crate::service::Visitor;
use crate::store::MatchKind;
use crate::term::{Canvas, Hue, Key, KeyHint, Target, centred, wrap};
use crate::text::{Msg, t};

pub struct Waiting {
    pub handle: TableHandle,
    pub status: Status,
}

impl Waiting {
    fn is_host(&self) -> bool {
        self.status.role != Role::Spectator
    }
}

impl Page for Waiting {
    fn heading(&self) -> Heading {
        let config = self.handle.config();
        Heading::Bar(config.game.heading(&config.start.options), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let own = [
            KeyHint::letter('c', t::HINT_COMPUTER),
            KeyHint::letter('b', t::HINT_BROWSE),
        ];
        own.into_iter()
            .filter(|_| self.is_host())
            .chain([KeyHint::letter('q', t::HINT_CANCEL)])
            .collect()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let (look, config) = (canvas.look, self.handle.config());
        let title: Msg = match &self.status.invited {
            Some(name) => t::WAITING_FOR.with("name", name),
            None if config.kind == MatchKind::Friends => t::WAITING_FOR_FRIEND.into(),
            None => t::LOOKING_FOR_RIVAL.into(),
        };
        let mut lines = Vec::new();
        let mut add = |text: &str, style, key| {
            lines.extend(
                wrap(text, area.width - 2)
                    .into_iter()
                    .map(|line| (line, style, key)),
            )
        };
        if self.status.invited.is_none() {
            add(&look.say(t::FRIEND_CAN_TYPE), look.text(), None);
            add(
                &visitor.arcade.address.invitation(&config.code),
                look.ink(Hue::Teal).bold(),
                None,
            );
            add(
                &look.say(
                    t::FRIEND_IN_ARCADE
                        .with("tab", t::TAB_WATCH)
                        .with("row", t::FIND_TABLE),
                ),
                look.dim(),
                None,
            );
        }
        for (key, words) in [('c', t::WAIT_COMPUTER), ('b', t::WAIT_BROWSE)]
            .into_iter()
            .filter(|_| self.is_host())
        {
            add("", look.text(), None);
            add(
                &format!("[{key}] {}", look.say(words)),
                look.ink(Hue::Green),
                Some(key),
            );
        }
        let block = centred(area, Size::new(area.width, lines.len() as u16 + 9));
        let [top, code, text] = Layout::vertical([Length(1), Fill(1), Length(lines.len() as u16)])
            .spacing(1)
            .areas(block);
        canvas.centre(top, &look.say(title), look.strong());
        canvas.big(
            code,
            self.status
                .invited
                .as_deref()
                .unwrap_or(config.code.as_str()),
            look.title(),
        );
        for ((line, style, key), row) in lines.into_iter().zip(text.rows()) {
            canvas.centre(row, &line, style);
            key.into_iter()
                .for_each(|key| canvas.clickable(row, Target::Key(Key::Char(key))));
        }
    }

    fn help(&self) -> Vec<Msg> {
        vec![self.handle.config().game.rules.into()]
    }

    fn is_urgent(&self) -> bool {
        let status = self.handle.status();
        status.id.is_some() || status.moved || status.closed.is_some()
    }

    fn patient(&self) -> bool {
        true
    }
}

/// The table once its match has begun, or else where the player goes instead.
pub async fn show(ui: &mut Ui<'_>, handle: TableHandle) -> Flow<Result<TableHandle, Route>> {
    let mut page = Waiting {
        status: handle.status(),
        handle,
    };
    loop {
        page.handle.move_on()?;
        page.status = page.handle.status();
        if let Some(refusal) = page.status.closed {
            return Err(refusal.into());
        }
        if page.status.id.is_some() {
            ui.ring();
            return Ok(Ok(page.handle));
        }
        let Some(input) = ui.next(&mut page).await? else {
            continue;
        };
        match input.letter().filter(|_| page.is_host()) {
            Some('c') => {
                let config = page.handle.config().clone();
                drop(page);
                let setup = Setup::new(
                    config.game,
                    Rival::Bot(config.game.first_level()),
                    config.start.options.choices(),
                )?;
                let place = super::setup::begin(
                    ui,
                    &mut super::dialog::Blank(config.game.title.into()),
                    &setup,
                )
                .await?;
                return Ok(Err(place.unwrap_or(Route::Back)));
            }
            Some('b') => {
                ui.waiting = Some(page.handle);
                return Ok(Err(Route::Back));
            }
            _ if input.goes_back() => return Ok(Err(Route::Back)),
            _ => {}
        }
    }
}
