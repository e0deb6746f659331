//! A class's marks, as a grid.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use std::time::{Duration, Instant};

use super::{names, saving};
use crate::model::TableCode;
use crate::screens::Flow;
use crate::screens::regions::{is_wide, list_panel, paragraph, when_empty};
use crate::term::{Canvas, Direction, Frame, Hue, Key, KeyHint, Target, inset, shortened, width};

use crate::screens::input::next_input;
use crate::screens::list::{List, ListView, Pick};
use crate::screens::page::{Heading, Page};
use crate::screens::ui::Ui;
use crate::service::{Class, Download, Mark, MarkBook, MarksColumn, Pupil, Visitor, words};
use crate::text::{Msg, t};

const FILE_KEY: char = 'f';
const CELL_WIDTH: u16 = 12;
/// The kind, two for the game and its deck, the day, and how many have done it.
const HEADING_ROWS: u16 = 5;
/// Marks come in while the page is open.
const READ_EVERY: Duration = Duration::from_secs(5);

pub struct MarksPage {
    class: String,
    book: MarkBook,
    hides_names: bool,
    pupils: List,
    columns: List,
}

impl MarksPage {
    /// It opens on the column with this code, or else on the latest that anyone has begun.
    pub async fn open(ui: &Ui<'_>, class: &Class, code: Option<&TableCode>) -> Flow<Self> {
        let mut book = ui
            .arcade
            .marks
            .of_class(&ui.visitor.staff().await?, &class.name)
            .await?;
        for pupil in &mut book.pupils {
            names::hide_if_wanted(ui, pupil);
        }
        let is_begun = |column: &MarksColumn| column.marks.iter().any(|mark| mark.tries > 0);
        let mut columns = List::numbered(1);
        columns.selected = book
            .columns
            .iter()
            .position(|column| Some(&column.code) == code)
            .or(book.columns.iter().rposition(is_begun))
            .unwrap_or(0);
        Ok(Self {
            class: class.name.clone(),
            book,
            hides_names: names::are_hidden(ui),
            pupils: List::default(),
            columns,
        })
    }
}

/// What is in sight, and where the cursor is.
#[derive(Hash)]
struct Grid<'a> {
    book: &'a MarkBook,
    down: ListView,
    across: ListView,
    row: usize,
    column: usize,
    name_width: u16,
}

fn hue(mark: Mark) -> Hue {
    match mark {
        Mark { tries: 0, .. } => Hue::Grey,
        Mark { done: false, .. } => Hue::Red,
        _ if mark.is_flagged() => Hue::Orange,
        _ => Hue::Green,
    }
}

impl Grid<'_> {
    fn draw(canvas: &mut Canvas, area: Rect, grid: &Self) {
        let look = canvas.look;
        let name = |pupil: &Pupil| [Line::styled(pupil.student.clone(), look.text())];
        let names = Rect {
            width: grid.name_width,
            ..inset(area, 0, HEADING_ROWS, 0, 0)
        };
        grid.down.draw_table(
            canvas,
            names,
            grid.book.pupils[grid.down.shown.clone()].iter().map(name),
            [Fill(1)],
        );

        let mut rest = inset(area, grid.name_width + 1, 0, 0, 0);
        for index in grid.across.shown.clone() {
            grid.draw_column(
                canvas,
                Rect {
                    width: CELL_WIDTH.min(rest.width),
                    ..rest
                },
                index,
            );
            rest = inset(rest, CELL_WIDTH, 0, 0, 0);
        }
        let mut arrow = |x, glyph, direction| {
            let spot = Rect::new(x, area.y + 1, 1, 1);
            canvas.text(spot, glyph, look.strong());
            canvas.clickable(spot, Target::Key(Key::Arrow(direction)));
        };
        if grid.across.shown.start > 0 {
            arrow(area.x + grid.name_width - 1, "◄", Direction::Left);
        }
        if grid.across.shown.end < grid.book.columns.len() {
            arrow(area.right() - 1, "►", Direction::Right);
        }
    }

    fn draw_column(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        let look = canvas.look;
        let MarksColumn {
            kind,
            game,
            deck,
            day,
            ranking,
            marks,
            ..
        } = &self.book.columns[index];
        let is_chosen = index == self.column;
        let done = marks.iter().filter(|mark| mark.done).count();
        let title = look.say(game.title);
        let mut lines = textwrap::wrap(&title, usize::from(CELL_WIDTH - 1));
        lines.extend(deck.clone().map(|deck| look.say(deck)));
        let title_style = if is_chosen {
            look.ink(Hue::Yellow).bold()
        } else {
            look.strong()
        };
        let title_line = |index: usize| {
            (
                lines
                    .get(index)
                    .map(ToString::to_string)
                    .unwrap_or_default(),
                title_style,
            )
        };
        let mut cells = vec![
            (look.say(kind.label()).to_string(), look.dim()),
            title_line(0),
            title_line(1),
            (day.to_string(), look.dim()),
            (format!("{done}/{}", marks.len()), look.ink(Hue::Teal)),
        ];
        for row in self.down.shown.clone() {
            let style = if is_chosen && row == self.row {
                look.chosen()
            } else {
                look.ink(hue(marks[row]))
            };
            cells.push((words::mark_cell(ranking, marks[row], look.lang), style));
        }
        canvas.clickable(area, self.across.target(index, Pick::Moved));
        for ((text, style), row) in cells.iter().zip(inset(area, 0, 0, 1, 0).rows()) {
            canvas.fill(row, ' ', *style);
            canvas.centre(row, shortened(text, row.width), *style);
        }
    }
}

impl Page for MarksPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(words::class_page(&self.class, t::MARKS), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::letter(FILE_KEY, t::HINT_SAVE_FILE),
            names::key_hint(self.hides_names),
            KeyHint::group("←↑↓→", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let look = frame.look;
        let book = &self.book;
        let [main, detail] =
            Layout::vertical([Fill(1), Length(if is_wide(area) { 4 } else { 5 })]).areas(area);
        let inside = list_panel(frame, main, t::MARKS, true);
        if book.pupils.is_empty() || book.columns.is_empty() {
            return when_empty(frame, inside, t::NO_MARKS);
        }

        let longest = book
            .pupils
            .iter()
            .map(|pupil| width(&pupil.student))
            .max()
            .unwrap_or(0);
        let name_width = (longest + 4).min(inside.width / 2);
        let count = ((inside.width - name_width - 2) / CELL_WIDTH).max(1);
        let down = self.pupils.view(
            inside.height.saturating_sub(HEADING_ROWS),
            book.pupils.len(),
            true,
        );
        let across = self.columns.view(count, book.columns.len(), true);
        let row = self.pupils.selected;
        frame.region(
            inside,
            &Grid {
                book,
                down,
                across,
                row,
                column: self.columns.selected,
                name_width,
            },
            Grid::draw,
        );

        let column = &book.columns[self.columns.selected];
        let mark = Msg::labelled(
            &book.pupils[row].student,
            words::mark(&column.ranking, column.marks[row]),
        );
        let rest = paragraph(frame, inset(detail, 1, 0, 1, 0), mark, look.strong());
        let rest = paragraph(frame, rest, column.heading(), look.text());
        paragraph(frame, rest, t::MARKS_LEGEND, look.dim());
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::MARKS_LEGEND.into(), t::HELP_MARKS_SCREEN.into()]
    }
}

pub async fn show(ui: &mut Ui<'_>, class: &Class, code: Option<&TableCode>) -> Flow<()> {
    ui.look_away();
    let mut page = MarksPage::open(ui, class, code).await?;
    let mut read_at = Instant::now();
    loop {
        if read_at.elapsed() >= READ_EVERY || page.hides_names != names::are_hidden(ui) {
            page = MarksPage {
                pupils: page.pupils,
                columns: page.columns,
                ..MarksPage::open(ui, class, None).await?
            };
            read_at = Instant::now();
        }
        ui.wake_at = Some(read_at + READ_EVERY);
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        match (input.letter(), input.direction()) {
            _ if input.goes_back() => return Ok(()),
            (Some(FILE_KEY), _) => {
                saving::save(ui, Download::Marks(class.name.clone())).await?;
            }
            (Some(names::KEY), _) => names::toggle(ui),
            (_, Some(Direction::Left)) => {
                page.columns.selected = page.columns.selected.saturating_sub(1)
            }
            (_, Some(Direction::Right)) => {
                page.columns.selected =
                    (page.columns.selected + 1).min(page.book.columns.len().saturating_sub(1))
            }
            _ if page.columns.was_clicked(input) => {
                _ = page.columns.input(page.book.columns.len(), input)
            }
            _ => _ = page.pupils.input(page.book.pupils.len(), input),
        }
    }
}
