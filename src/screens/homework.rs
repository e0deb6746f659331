//! A pupil's homework: what is due, and how it has gone.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;

use super::input::next_input;
use super::list::{List, Pick};
use super::page::{Heading, Page};
use super::regions::{POSTER, is_wide, list_panel, paragraph, poster, when_empty};
use super::ui::Ui;
use super::{Flow, Route, table};
use crate::model::Day;
use crate::service::{MarkedHomework, Visitor, words};
use crate::term::{Frame, Hue, Key, KeyHint, centred, inset, shortened, spread, width};
use crate::text::{Msg, t};

pub struct HomeworkPage {
    all: Vec<MarkedHomework>,
    today: Day,
    list: List,
}

impl HomeworkPage {
    /// What can still be done in time comes first, and then the rest from the latest.
    pub async fn open(ui: &Ui<'_>) -> Flow<Self> {
        let today = ui.arcade.today();
        let is_open = |one: &MarkedHomework| !one.mark.done && one.homework.terms.due >= today;
        let (mut all, rest): (Vec<_>, Vec<_>) = ui
            .arcade
            .homework
            .of_pupil(ui.me()?)
            .await?
            .into_iter()
            .partition(is_open);
        all.extend(rest.into_iter().rev());
        Ok(Self {
            all,
            today,
            list: List::default(),
        })
    }

    fn state(&self, one: &MarkedHomework) -> (Msg, Hue) {
        match one.homework.terms.due {
            _ if one.mark.done => (t::MARKS_DONE.into(), Hue::Green),
            due if due < self.today => (t::MARKS_NOT_DONE.into(), Hue::Orange),
            due => (words::due(due, self.today), Hue::Pink),
        }
    }
}

impl Page for HomeworkPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(t::MY_HOMEWORK.into(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = Vec::new();
        if !self.all.is_empty() {
            hints.extend([
                KeyHint::key(Key::Enter, t::HINT_PLAY),
                KeyHint::group("↑↓", t::HINT_CHOOSE),
            ]);
        }
        hints.push(KeyHint::letter('q', t::HINT_BACK));
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let look = frame.look;
        let area = centred(inset(area, 0, 1, 0, 0), Size::new(96, 26));
        if self.all.is_empty() {
            let inside = list_panel(frame, area, t::HOMEWORK, true);
            return when_empty(frame, inside, t::NO_HOMEWORK);
        }
        let [main, side] = if is_wide(area) {
            Layout::horizontal([Fill(1); 2]).areas(area)
        } else {
            Layout::vertical([Length(6), Fill(1)]).areas(area)
        };

        let inside = list_panel(frame, main, t::HOMEWORK, true);
        let rows = Vec::from_iter(self.all.iter().map(|one| {
            let terms = &one.homework.terms;
            (terms.game.title_with_deck(&terms.options), self.state(one))
        }));
        self.list.draw(
            frame,
            inside,
            rows.len(),
            true,
            |index| &rows[index],
            |look, (title, (state, hue)), columns| {
                let title = look.say(title.clone());
                let state = look.say(state.clone());
                spread(
                    shortened(&title, columns.saturating_sub(width(&state) + 1)).to_owned(),
                    Span::styled(state, look.ink(*hue)),
                    columns,
                )
            },
        );

        let chosen = &self.all[self.list.selected];
        let terms = &chosen.homework.terms;
        let mut inside = list_panel(frame, side, terms.game.title, false);
        if inside.height >= POSTER.height + 9 {
            poster(
                frame,
                Rect {
                    height: POSTER.height,
                    ..inside
                },
                terms.game,
            );
            inside = inset(inside, 0, POSTER.height + 1, 0, 0);
        }
        let (_, hue) = self.state(chosen);
        let mut rest = inset(inside, 1, 0, 1, 0);
        for (words, style) in [
            (terms.game.heading(&terms.options), look.text()),
            (
                Msg::labelled(t::GOAL, words::goal(terms)),
                look.ink(Hue::Yellow).bold(),
            ),
            (
                Msg::labelled(t::SETUP_DUE, words::day(terms.due)),
                look.text(),
            ),
            (
                words::mark(&terms.ranking(), chosen.mark),
                look.ink(hue).bold(),
            ),
        ] {
            rest = paragraph(frame, rest, words, style);
        }
    }

    fn help(&self) -> Vec<Msg> {
        let rules = self
            .all
            .get(self.list.selected)
            .map(|one| one.homework.terms.game.rules);
        [t::HELP_HOMEWORK_SCREEN]
            .into_iter()
            .chain(rules)
            .map(Msg::from)
            .collect()
    }
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    ui.look_away();
    let mut page = HomeworkPage::open(ui).await?;
    loop {
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let before = page.list.selected;
        match page.list.input_wrapping(page.all.len(), input) {
            // A first click only shows what it is.
            Pick::Chosen if page.list.selected == before => {
                let handle = ui
                    .arcade
                    .homework
                    .play(ui.me()?, page.all[before].homework.id, ui.mode())
                    .await?;
                Box::pin(table::show(ui, Box::new(handle))).await?;
                return Ok(Route::Homework);
            }
            _ if input.goes_back() => return Ok(Route::Back),
            _ => {}
        }
    }
}
