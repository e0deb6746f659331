//! What a class does not know, as bars.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::games::ItemRecord;
use crate::model::{Period, Word};
use crate::screens::list::{ListView, Panes, Pick, Row, row_width, turned};
use crate::screens::regions::{list_panel, paragraph, when_empty};
use crate::screens::{Flow, Heading, Page, Ui, next_input};
use crate::service::{Class, MissFilter, MissReport, Pupil, Visitor, words};
use crate::term::{Canvas, Direction, Frame, Hue, KeyHint, inset};
use crate::text::{Msg, t};

/// The rows for the pupil, the deck and the period.
const FILTERS: usize = 3;

pub struct MissesPage {
    class: String,
    pupils: Vec<Pupil>,
    filter: MissFilter,
    report: MissReport,
    panes: Panes,
}

impl MissesPage {
    pub async fn open(ui: &Ui<'_>, class: &Class, pupils: Vec<Pupil>) -> Flow<Self> {
        let filter = MissFilter {
            class: class.id,
            pupil: None,
            deck: None,
            period: Period::All,
        };
        let mut page = Self {
            class: class.name.clone(),
            pupils,
            filter,
            report: MissReport::default(),
            panes: Panes::new(),
        };
        page.read(ui).await?;
        Ok(page)
    }

    async fn read(&mut self, ui: &Ui<'_>) -> Flow<()> {
        self.report = ui
            .arcade
            .misses
            .report(&ui.visitor.staff().await?, &self.filter, ui.look().lang)
            .await?;
        self.panes.right.selected = 0;
        Ok(())
    }

    fn rows(&self) -> [Row; FILTERS] {
        let pupil = self
            .pupils
            .iter()
            .find(|pupil| Some(pupil.account.id) == self.filter.pupil);
        [
            Row::setting(
                t::FILTER_PUPIL,
                pupil.map_or(t::WHOLE_CLASS.into(), |pupil| Msg::verbatim(&pupil.student)),
            ),
            Row::setting(
                t::OPTION_DECK,
                self.filter
                    .deck
                    .as_deref()
                    .map_or(t::ALL_DECKS.into(), words::deck),
            ),
            Row::setting(t::FILTER_PERIOD, words::span(self.filter.period)),
        ]
    }

    fn turn(&mut self, direction: Direction) {
        let filter = &mut self.filter;
        match self.panes.left.selected {
            0 => {
                let pupils = Vec::from_iter(
                    [None]
                        .into_iter()
                        .chain(self.pupils.iter().map(|pupil| Some(pupil.account.id))),
                );
                filter.pupil = turned(&pupils, &filter.pupil, direction);
            }
            1 => {
                let decks = Vec::from_iter(
                    [None]
                        .into_iter()
                        .chain(self.report.decks.iter().cloned().map(Some)),
                );
                filter.deck = turned(&decks, &filter.deck, direction);
            }
            _ => filter.period = turned(&Vec::from_iter(Period::all()), &filter.period, direction),
        }
    }
}

/// A bar is as long as its item was asked, against the `most` that any was, and solid as far as it was missed.
fn draw_bars(
    canvas: &mut Canvas,
    area: Rect,
    &(ref view, records, most): &(ListView, &[ItemRecord], u32),
) {
    let look = canvas.look;
    let is_wide = row_width(area) >= 66;
    let columns = row_width(area) / 4;
    let length =
        |count: u32| (u64::from(count) * u64::from(columns)).div_ceil(most.max(1).into()) as usize;
    let row = |record: &ItemRecord| {
        let missed = length(record.missed);
        let bar = Span::styled("■".repeat(missed), look.ink(Hue::Red))
            + Span::styled(
                "·".repeat(length(record.asked) - missed),
                look.ink(Hue::Green),
            );
        let confusion = words::confusion(record).map(|words| look.say(words));
        [
            Line::styled(look.say(words::item(&record.item)), look.strong()),
            bar,
            Line::styled(format!("{}/{}", record.missed, record.asked), look.text())
                .right_aligned(),
            Line::styled(confusion.unwrap_or_default(), look.dim()),
        ]
    };
    let count = Length(2 * most.to_string().len() as u16 + 1);
    view.draw_table(
        canvas,
        area,
        records.iter().map(row),
        [
            Fill(1),
            Length(columns),
            count,
            if is_wide { Fill(1) } else { Length(0) },
        ],
    );
}

impl Page for MissesPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(words::class_page(&self.class, t::WHAT_THEY_MISS), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = Vec::new();
        if self
            .report
            .records
            .first()
            .is_some_and(|worst| worst.missed > 0)
        {
            hints.push(KeyHint::letter('m', t::HINT_MAKE_REVIEW));
        }
        hints.extend([
            KeyHint::group("←→", t::HINT_CHANGE),
            KeyHint::group("↑↓", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]);
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let [top, main, detail] =
            Layout::vertical([Length(FILTERS as u16 + 2), Fill(1), Length(2)])
                .areas(inset(area, 0, 1, 0, 0));
        let on_bars = self.panes.on_right;
        let inside = list_panel(frame, top, t::PANEL_SHOW, !on_bars);
        let rows = self.rows();
        self.panes.left.draw_rows(frame, inside, &rows, !on_bars);
        let inside = list_panel(frame, main, t::PANEL_MISSED, on_bars);
        let records = &self.report.records;
        let Some(most) = records.iter().map(|record| record.asked).max() else {
            return when_empty(frame, inside, t::NOTHING_ASKED);
        };
        let view = self.panes.right.view(inside.height, records.len(), on_bars);
        let shown = &records[view.shown.clone()];
        frame.region(inside, &(view, shown, most), draw_bars);
        let record = &records[self.panes.right.selected];
        paragraph(
            frame,
            inset(detail, 2, 0, 2, 0),
            Msg::joined(words::item(&record.item), words::misses(record)),
            frame.look.dim(),
        );
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_MISSES_SCREEN.into()]
    }
}

/// Returns the name of the deck of the most missed, if the teacher makes one.
pub async fn show(ui: &mut Ui<'_>, class: &Class, pupils: Vec<Pupil>) -> Flow<Option<String>> {
    ui.look_away();
    let mut page = MissesPage::open(ui, class, pupils).await?;
    loop {
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let pick = page
            .panes
            .input([FILTERS, page.report.records.len()], input);
        let turn = pick
            .turn()
            .or((pick == Pick::Chosen).then_some(Direction::Right));
        match pick {
            _ if input.goes_back() => return Ok(None),
            _ if input.letter() == Some('m') => {
                let made = ui
                    .arcade
                    .misses
                    .make_review(
                        &ui.visitor.staff().await?,
                        class.id,
                        &page.report,
                        ui.look().lang,
                    )
                    .await;
                if let Some(deck) = ui.attempt(made) {
                    ui.reassure(t::REVIEW_MADE);
                    return Ok(Some(deck.name.clone()));
                }
            }
            _ if let Some(direction) = turn
                && !page.panes.on_right =>
            {
                page.turn(direction);
                page.read(ui).await?;
            }
            Pick::Past(direction) if !page.report.records.is_empty() => page.panes.cross(direction),
            _ => {}
        }
    }
}
