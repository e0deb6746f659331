//! Waiting for a rival, with the line that a friend types and the computer on offer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::chrome::Heading;
use super::{Flow, Page, Place, Ui};

use crate::lobby::{Attendance, Rival, Role, Setup, Status};
use crate::service::Visitor;
use crate::store::Company;
use crate::term::{Canvas, Hint, Hue, Key, Target, centred, wrap};
use crate::text::{Msg, t};

pub struct Waiting {
    pub attendance: Attendance,
    pub status: Status,
}

impl Waiting {
    fn is_host(&self) -> bool {
        self.status.role != Role::Spectator
    }
}

impl Page for Waiting {
    fn heading(&self) -> Heading {
        let header = self.attendance.header();
        Heading::Bar(header.game.heading(&header.options), None)
    }

    fn hints(&self) -> Vec<Hint> {
        let own = [
            Hint::letter('c', t::HINT_COMPUTER),
            Hint::letter('b', t::HINT_BROWSE),
        ];
        own.into_iter()
            .filter(|_| self.is_host())
            .chain([Hint::letter('q', t::HINT_CANCEL)])
            .collect()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let (look, header) = (canvas.look, self.attendance.header());
        let title: Msg = match &self.status.invited {
            Some(name) => t::WAITING_FOR.with("name", name),
            None if header.company == Company::Friends => t::WAITING_FOR_FRIEND.into(),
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
                &visitor.arcade.address.invitation(&header.code),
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
                .unwrap_or(header.code.as_str()),
            look.title(),
        );
        for ((line, style, key), row) in lines.into_iter().zip(text.rows()) {
            canvas.centre(row, &line, style);
            key.into_iter()
                .for_each(|key| canvas.clickable(row, Target::Key(Key::Char(key))));
        }
    }

    fn help(&self) -> Vec<Msg> {
        vec![self.attendance.header().game.rules.into()]
    }

    fn is_urgent(&self) -> bool {
        let status = self.attendance.status();
        status.id.is_some() || status.moved || status.closed.is_some()
    }

    fn patient(&self) -> bool {
        true
    }
}

/// The table once its match has begun, or else where the player goes instead.
pub async fn show(ui: &mut Ui<'_>, attendance: Attendance) -> Flow<Result<Attendance, Place>> {
    let mut page = Waiting {
        status: attendance.status(),
        attendance,
    };
    loop {
        page.attendance.move_on()?;
        page.status = page.attendance.status();
        if let Some(refusal) = page.status.closed {
            return Err(refusal.into());
        }
        if page.status.id.is_some() {
            ui.ring();
            return Ok(Ok(page.attendance));
        }
        let Some(input) = ui.next(&mut page).await? else {
            continue;
        };
        match input.letter().filter(|_| page.is_host()) {
            Some('c') => {
                let header = page.attendance.header().clone();
                drop(page);
                let setup = Setup::new(
                    header.game,
                    Rival::Bot(header.game.first_level()),
                    header.options.choices(),
                )?;
                let place = super::setup::begin(
                    ui,
                    &mut super::dialog::Blank(header.game.title.into()),
                    &setup,
                )
                .await?;
                return Ok(Err(place.unwrap_or(Place::Back)));
            }
            Some('b') => {
                ui.waiting = Some(page.attendance);
                return Ok(Err(Place::Back));
            }
            _ if input.goes_back() => return Ok(Err(Place::Back)),
            _ => {}
        }
    }
}
