//! The teacher's page: who is on and what they play, and what can be done with the class.

mod actions;

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::chrome::{Heading, menu_area};
use super::list::{List, Pick, Row, list_panel, turned, when_empty};
use super::{Flow, Page, Route, Ui};
use crate::lobby::{LiveTournament, Stage};
use crate::service::{Staff, Visitor, words};
use crate::store::{Class, Pupil};
use crate::term::{Canvas, Direction, Hue, Key, KeyHint, inset};
use crate::text::{Code, Msg, t};

#[derive(Clone)]
enum Item {
    Class,
    Limit,
    NewTournament,
    Tournament(Arc<LiveTournament>),
    Announce,
    Leaderboards,
    Export,
}

pub struct ClassPage {
    /// As of the latest look, so that a revoked right ends at once.
    staff: Staff,
    class: Class,
    pupils: Vec<Pupil>,
    menu: List,
    list: List,
    on_pupils: bool,
}

impl ClassPage {
    pub async fn open(ui: &mut Ui<'_>, name: Option<String>) -> Flow<Self> {
        let staff = ui.visitor.staff().await?;
        let class = match name {
            Some(name) => staff.class_named(&name)?,
            None => staff
                .classes()
                .into_iter()
                .next()
                .ok_or(Code::NotFound.because(t::NO_CLASSES))?,
        };
        let pupils = staff.pupils(Some(class.id)).await?;
        Ok(Self {
            staff,
            class,
            pupils,
            menu: List::numbered(0),
            list: List::numbered(1),
            on_pupils: false,
        })
    }

    async fn catch_up(&mut self, ui: &mut Ui<'_>) -> Flow<()> {
        ui.overview();
        let Self {
            staff,
            class,
            pupils,
            ..
        } = Self::open(ui, Some(self.class.name.clone())).await?;
        (self.staff, self.class, self.pupils) = (staff, class, pupils);
        self.on_pupils &= !self.pupils.is_empty();
        Ok(())
    }

    fn items(&self) -> Vec<(Item, Row)> {
        let mut items = Vec::new();
        if self.staff.classes().len() > 1 {
            items.push((
                Item::Class,
                Row::setting(t::FILTER_CLASS, Msg::verbatim(&self.class.name)),
            ));
        }
        let only = self.class.only().map_or(t::ALL_GAMES, |game| game.title);
        let limit = Msg::labelled(t::PANEL_GAMES, only);
        items.extend([
            (Item::Limit, Row::action(limit)),
            (Item::NewTournament, Row::action(t::NEW_TOURNAMENT)),
        ]);
        for hall in self.staff.arcade.lobby.halls().into_iter().rev() {
            let bulletin = hall.bulletin();
            if bulletin.tournament.class == Some(self.class.id) {
                let label = if bulletin.stage == Stage::Over {
                    t::OFFER_PODIUM
                } else {
                    t::OFFER_TOURNAMENT
                };
                items.push((
                    Item::Tournament(hall),
                    Row::action(label.with("game", bulletin.tournament.game.title)),
                ));
            }
        }
        let others = [
            (Item::Announce, t::TELL_CLASS),
            (Item::Leaderboards, t::TAB_LEADERBOARDS),
            (Item::Export, t::EXPORT_RESULTS),
        ];
        items.extend(others.map(|(item, label)| (item, Row::action(label))));
        items
    }
}

impl Page for ClassPage {
    fn heading(&self) -> Heading {
        let here = self
            .pupils
            .iter()
            .filter(|pupil| self.staff.arcade.lobby.online(pupil.account.id).is_some());
        let count = t::PUPILS_ONLINE
            .with("n", here.count())
            .with("all", self.pupils.len());
        Heading::Bar(
            t::CLASS_HEADING.with("class", &self.class.name),
            Some(count),
        )
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::key(Key::Enter, t::HINT_OK),
            KeyHint::group("←↑↓→", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let (look, area) = (canvas.look, menu_area(inset(area, 0, 0, 0, 1)));
        let rows: Vec<_> = self.items().into_iter().map(|(_, row)| row).collect();
        let [side, main] = match area.width {
            70.. => Layout::horizontal([Length(29), Fill(1)]).areas(area),
            _ => Layout::vertical([Length(rows.len().min(5) as u16 + 2), Fill(1)]).areas(area),
        };
        let inside = list_panel(canvas, side, t::PANEL_LESSON, !self.on_pupils);
        self.menu.draw_rows(canvas, inside, &rows, !self.on_pupils);
        let (inside, pupils) = (
            list_panel(canvas, main, t::PANEL_PUPILS, self.on_pupils),
            &self.pupils,
        );
        if pupils.is_empty() {
            when_empty(canvas, inside, t::NO_PUPILS);
        }
        self.list.draw(
            canvas,
            inside,
            pupils.len(),
            self.on_pupils,
            |canvas, index, room, over| {
                let Pupil { account, student } = &pupils[index];
                let doing = visitor.arcade.doing(account.id);
                let widths = [
                    Length(1),
                    Fill(1),
                    Length(if room.width < 40 { 0 } else { 10 }),
                    Length(14),
                ];
                let [mark, full, user, game] = Layout::horizontal(widths).spacing(1).areas(room);
                let (glyph, hue) = if doing.is_some() {
                    ("●", Hue::Green)
                } else {
                    ("○", Hue::Grey)
                };
                let (glyph, hue) = if account.muted {
                    ("×", Hue::Orange)
                } else {
                    (glyph, hue)
                };
                canvas.text(mark, glyph, look.ink(hue).patch(over));
                canvas.text(
                    full,
                    student,
                    if doing.is_some() {
                        look.text()
                    } else {
                        look.dim()
                    }
                    .patch(over),
                );
                canvas.text(user, &account.name, look.dim().patch(over));
                canvas.text(
                    game,
                    &look.say(words::doing(doing)),
                    look.ink(Hue::Teal).patch(over),
                );
            },
        );
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_CLASS_SCREEN.into()]
    }

    fn patient(&self) -> bool {
        self.pupils
            .iter()
            .any(|pupil| self.staff.arcade.table_of(pupil.account.id).is_some())
    }
}

pub async fn show(ui: &mut Ui<'_>, name: Option<String>) -> Flow {
    let mut page = ClassPage::open(ui, name).await?;
    loop {
        page.catch_up(ui).await?;
        let items = page.items();
        let Some(input) = ui.next(&mut page).await? else {
            continue;
        };
        page.on_pupils =
            page.list.was_clicked(input) || (page.on_pupils && !page.menu.was_clicked(input));
        let pick = match page.on_pupils {
            true => page.list.input(page.pupils.len(), input),
            false => page.menu.input(items.len(), input),
        };
        let item = items
            .get(page.menu.selected)
            .filter(|_| !page.on_pupils)
            .map(|(item, _)| item.clone());
        let place = match (item, pick.turn(), pick) {
            (Some(Item::Class), Some(direction), _) => {
                page.class = turned(&page.staff.classes(), &page.class, direction);
                None
            }
            (Some(item), _, Pick::Chosen) => Box::pin(page.act(ui, item)).await?,
            (None, _, Pick::Chosen) => Box::pin(page.approach(ui)).await?,
            (_, _, Pick::Past(direction)) => {
                page.on_pupils = matches!(direction, Direction::Right | Direction::Down);
                None
            }
            _ if input.goes_back() => return Ok(Route::Back),
            _ => None,
        };
        if let Some(place) = place {
            ui.class = Some(page.class.name);
            return Ok(place);
        }
    }
}
