//! A class's homework, for its teacher: setting it, and how many have done it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::marks;
use crate::games::{Deck, Listing};
use crate::screens::dialog::{choose, confirm, pick};
use crate::screens::input::next_input;
use crate::screens::list::{List, ListView, Pick, row_width};
use crate::screens::page::{Heading, Page};
use crate::screens::regions::{is_wide, list_panel, menu_area, paragraph};
use crate::screens::ui::Ui;
use crate::screens::{Flow, Route, proposal};
use crate::service::{Class, CountedHomework, Homework, Visitor, words};
use crate::term::{Canvas, Frame, Hue, Key, KeyHint, inset};
use crate::text::{Msg, t};

/// How far ahead a due day can be moved here.
const DAYS_OFFERED: i32 = 60;

enum Choice {
    Marks,
    Due,
    Try,
    Remove,
}

pub struct ClassHomeworkPage {
    class: Class,
    /// A row for new homework, and then the latest first.
    rows: Vec<Option<CountedHomework>>,
    list: List,
}

impl ClassHomeworkPage {
    pub async fn open(ui: &Ui<'_>, class: Class) -> Flow<Self> {
        let mut page = Self {
            class,
            rows: Vec::new(),
            list: List::default(),
        };
        page.read(ui).await?;
        Ok(page)
    }

    async fn read(&mut self, ui: &Ui<'_>) -> Flow<()> {
        let all = ui
            .arcade
            .homework
            .of_class(&ui.visitor.staff().await?, &self.class.name)
            .await?;
        self.rows = [None]
            .into_iter()
            .chain(all.into_iter().rev().map(Some))
            .collect();
        Ok(())
    }

    async fn approach(&mut self, ui: &mut Ui<'_>, homework: Homework) -> Flow<Option<Route>> {
        let service = &ui.arcade.homework;
        let about = words::homework(&homework.terms);
        let answers = [
            (Choice::Marks, t::SEE_WHO_DID_IT),
            (Choice::Due, t::CHANGE_DUE_DAY),
            (Choice::Try, t::TRY_HOMEWORK),
            (Choice::Remove, t::REMOVE_IT),
        ];
        match choose(ui, self, about.clone(), answers).await? {
            Some(Choice::Marks) => marks::show(ui, &self.class, Some(&homework.code)).await?,
            Some(Choice::Due) => {
                let days = (0..DAYS_OFFERED)
                    .map(|days| ui.arcade.today().plus(days))
                    .map(|day| (day, words::day(day)))
                    .collect();
                if let Some(due) =
                    pick(ui, self, t::CHANGE_DUE_DAY, days, homework.terms.due).await?
                {
                    ui.attempt(
                        service
                            .set_due(&ui.visitor.staff().await?, &homework.code, due)
                            .await,
                    );
                }
            }
            Some(Choice::Try) => {
                let handle = service.play(ui.me()?, homework.id, ui.mode()).await;
                return Ok(ui.attempt(handle).map(Route::from));
            }
            Some(Choice::Remove)
                if confirm(
                    ui,
                    self,
                    t::ASK_REMOVE_HOMEWORK.with("homework", about),
                    [t::CANCEL, t::REMOVE_IT],
                )
                .await? =>
            {
                ui.attempt(
                    service
                        .remove(&ui.visitor.staff().await?, &homework.code)
                        .await,
                );
            }
            _ => {}
        }
        Ok(None)
    }
}

fn draw_rows(
    canvas: &mut Canvas,
    area: Rect,
    (view, rows): &(ListView, &[Option<CountedHomework>]),
) {
    let look = canvas.look;
    let row = |row: &Option<CountedHomework>| {
        let Some(CountedHomework {
            homework,
            done,
            pupils,
        }) = row
        else {
            return [
                Line::styled(look.say(t::NEW_HOMEWORK), look.strong()),
                Line::default(),
                Line::default(),
            ];
        };
        [
            Line::styled(
                look.say(Msg::joined(
                    homework.terms.game.title_with_deck(&homework.terms.options),
                    words::goal(&homework.terms),
                )),
                look.text(),
            ),
            Line::styled(homework.terms.due.to_string(), look.dim()),
            Line::styled(
                format!("{done}/{pupils}"),
                look.ink(if done == pupils {
                    Hue::Green
                } else {
                    Hue::Teal
                }),
            )
            .right_aligned(),
        ]
    };
    view.draw_table(
        canvas,
        area,
        rows.iter().map(row),
        [
            Fill(1),
            Length(if row_width(area) < 50 { 0 } else { 10 }),
            Length(7),
        ],
    );
}

impl Page for ClassHomeworkPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(words::class_page(&self.class.name, t::HOMEWORK), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::key(Key::Enter, t::HINT_OK),
            KeyHint::group("↑↓", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let [main, detail] = Layout::vertical([Fill(1), Length(if is_wide(area) { 3 } else { 5 })])
            .areas(menu_area(inset(area, 0, 1, 0, 0)));
        let inside = list_panel(frame, main, t::HOMEWORK, true);
        let view = self.list.view(inside.height, self.rows.len(), true);
        let shown = &self.rows[view.shown.clone()];
        frame.region(inside, &(view, shown), draw_rows);
        let words = match &self.rows[self.list.selected] {
            Some(CountedHomework {
                homework,
                done,
                pupils,
            }) => {
                let parts = [
                    words::day(homework.terms.due),
                    t::DONE_BY.with("n", *done).with("all", *pupils),
                    Msg::verbatim(homework.code.as_str()),
                ];
                parts
                    .into_iter()
                    .fold(words::homework(&homework.terms), Msg::joined)
            }
            None => t::HOMEWORK_EXPLAINED.into(),
        };
        paragraph(frame, inset(detail, 2, 0, 2, 0), words, frame.look.dim());
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HOMEWORK_EXPLAINED.into(), t::HELP_HOMEWORK_SCREEN.into()]
    }
}

/// Asks what the homework is to be, and sets it. It opens on `game` and `deck`.
pub async fn set(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    class: &str,
    game: &Listing,
    deck: Option<&Deck>,
) -> Flow<()> {
    let Some(terms) = proposal::homework(ui, under, class.into(), game, deck).await? else {
        return Ok(());
    };
    let set = ui
        .arcade
        .homework
        .set(&ui.visitor.staff().await?, class, terms)
        .await;
    if let Some(homework) = ui.attempt(set) {
        ui.reassure(t::HOMEWORK_IS_SET.with("homework", words::homework(&homework.terms)));
    }
    Ok(())
}

/// Returns where the teacher goes, unless that is back.
pub async fn show(ui: &mut Ui<'_>, class: Class, usual: &Listing) -> Flow<Option<Route>> {
    ui.look_away();
    let mut page = ClassHomeworkPage::open(ui, class.clone()).await?;
    loop {
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        if input.goes_back() {
            return Ok(None);
        }
        if page.list.input_wrapping(page.rows.len(), input) != Pick::Chosen {
            continue;
        }
        match page.rows[page.list.selected]
            .as_ref()
            .map(|row| row.homework.clone())
        {
            Some(homework) => {
                if let Some(route) = Box::pin(page.approach(ui, homework)).await? {
                    return Ok(Some(route));
                }
            }
            None => set(ui, &mut page, &class.name, usual, None).await?,
        }
        page.read(ui).await?;
    }
}
