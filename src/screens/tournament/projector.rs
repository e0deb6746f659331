//! A tournament for the whole room to see. It needs no keys.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{BREATHER, places};
use crate::lobby::{LiveTournament, Stage, TournamentView};
use crate::screens::chrome::Heading;
use crate::screens::table::Table;
use crate::screens::{Flow, Page, Route, Ui, dialog};
use crate::service::{Showing, Visitor, WatchTarget, uncancellable, words};
use crate::term::{Canvas, Hue, Key, KeyHint, inset};
use crate::text::{Msg, t};

/// Where the standings and the match do not fit together, each is shown for this long.
const TURN: Duration = Duration::from_secs(8);
const STANDINGS_WIDTH: u16 = 60;

pub struct Projector {
    bulletin: Arc<TournamentView>,
    leading: Option<Table>,
    /// When the leading match is let go, once it is over.
    leave_at: Option<Instant>,
    opened: Instant,
    /// The viewer may start and end it.
    in_charge: bool,
}

impl Projector {
    pub async fn open(ui: &mut Ui<'_>, hall: &LiveTournament) -> Flow<Self> {
        let bulletin = hall.bulletin();
        let in_charge = ui
            .visitor
            .staff()
            .await
            .is_ok_and(|staff| staff.manages(bulletin.tournament.class));
        let mut page = Self {
            bulletin,
            leading: None,
            leave_at: None,
            opened: Instant::now(),
            in_charge,
        };
        page.catch_up(ui, hall).await?;
        Ok(page)
    }

    async fn catch_up(&mut self, ui: &mut Ui<'_>, hall: &LiveTournament) -> Flow<()> {
        self.bulletin = ui.bulletin(hall);
        if self.leave_at.take_if(|at| *at <= Instant::now()).is_some() {
            self.leading = None;
        }
        if let Some(code) = self
            .bulletin
            .leading
            .clone()
            .filter(|_| self.leading.is_none())
            && let Ok(Showing::Live(handle)) = ui
                .visitor
                .tune(&WatchTarget::Table(code), ui.input_mode())
                .await
        {
            self.leading = Some(Table::new(handle, ui.visitor));
        }
        if let Some(table) = &mut self.leading {
            table.settle(ui).await?;
            let done = table.stage.ending.is_some() || table.status.deserted;
            self.leave_at =
                done.then(|| self.leave_at.unwrap_or_else(|| Instant::now() + BREATHER));
        }
        ui.wake_at = self.leave_at;
        Ok(())
    }

    fn draw_standings(&self, canvas: &mut Canvas, area: Rect) {
        let scale = (area.width / 26).clamp(1, 3).min(area.height / 10).max(1);
        let [top, standings] = Layout::vertical([Length((5 * scale).div_ceil(2)), Fill(1)])
            .spacing(1)
            .areas(inset(area, 0, 1, 0, 0));
        let (code, style) = (
            self.bulletin.tournament.code.as_str(),
            canvas.look.ink(Hue::Teal),
        );
        if self.bulletin.stage == Stage::Waiting {
            canvas.big(top, code, style);
            return places::columns(canvas, standings, &self.bulletin, 0, None);
        }
        let [clock, for_latecomers] = Layout::horizontal([Fill(3), Fill(2)]).areas(top);
        places::clock(canvas, clock, &self.bulletin);
        canvas.big(for_latecomers, code, style);
        places::big(canvas, standings, &self.bulletin);
    }
}

impl Page for Projector {
    fn heading(&self) -> Heading {
        Heading::Bar(
            words::tournament(&self.bulletin.tournament),
            Some(words::stage(&self.bulletin)),
        )
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let (stage, tournament) = (self.bulletin.stage, &self.bulletin.tournament);
        let keys = [
            (
                self.in_charge && stage == Stage::Waiting,
                KeyHint::key(Key::Enter, t::HINT_START),
            ),
            (
                self.in_charge && stage != Stage::Over,
                KeyHint::letter('x', t::HINT_END),
            ),
            (
                stage != Stage::Over && !tournament.programs,
                KeyHint::letter('e', t::HINT_TAKE_PART),
            ),
            (true, KeyHint::letter('q', t::HINT_BACK)),
        ];
        keys.into_iter()
            .filter_map(|(works, hint)| works.then_some(hint))
            .collect()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        if self.bulletin.stage == Stage::Over {
            return places::podium(canvas, inset(area, 1, 1, 1, 1), &self.bulletin, None);
        }
        let (look, body) = (canvas.look, inset(area, 0, 0, 0, 1));
        let [left, right] =
            Layout::horizontal([Length(STANDINGS_WIDTH.max(area.width * 2 / 5)), Fill(1)])
                .areas(area);
        let turns = self.opened.elapsed().as_millis() / TURN.as_millis();
        let mut stage = self.leading.as_mut().map(|table| &mut table.stage);
        let [beside, alone] = [right, area].map(|room| {
            room.width >= 40
                && stage
                    .as_mut()
                    .is_some_and(|stage| stage.fits(look.lang, room))
        });
        match stage {
            Some(stage) if beside => {
                stage.draw(canvas, right);
                self.draw_standings(canvas, inset(left, 1, 0, 1, 1));
            }
            Some(stage) if alone && turns % 2 == 1 => {
                places::keep_time(canvas, &self.bulletin);
                stage.draw(canvas, area);
            }
            _ => self.draw_standings(canvas, inset(body, 1, 0, 1, 0)),
        }
        let (tournament, row) = (&self.bulletin.tournament, inset(area, 0, body.height, 0, 0));
        let line = visitor.arcade.address.entrance(tournament);
        canvas.fill(row, ' ', look.fill(Hue::Teal));
        canvas.centre(row, &line, look.fill(Hue::Teal).bold());
    }

    fn help(&self) -> Vec<Msg> {
        super::help(&self.bulletin)
    }

    fn patient(&self) -> bool {
        true
    }
}

pub async fn show(ui: &mut Ui<'_>, hall: Arc<LiveTournament>) -> Flow {
    ui.look_away();
    let mut page = Projector::open(ui, &hall).await?;
    loop {
        page.catch_up(ui, &hall).await?;
        let Some(input) = ui.next(&mut page).await? else {
            continue;
        };
        let running = match (input.letter(), page.bulletin.stage) {
            _ if input.goes_back() => return Ok(Route::Back),
            (_, Stage::Over) => continue,
            (Some('e'), _) => return Ok(Route::Tournament(hall)),
            (_, Stage::Waiting) if page.in_charge && input.confirms() => true,
            (Some('x'), _)
                if page.in_charge
                    && dialog::confirm(
                        ui,
                        &mut page,
                        t::ASK_END_TOURNAMENT,
                        t::CANCEL,
                        t::END_TOURNAMENT,
                    )
                    .await? =>
            {
                false
            }
            _ => continue,
        };
        let (staff, code) = (
            ui.visitor.staff().await?,
            page.bulletin.tournament.code.clone(),
        );
        ui.attempt(uncancellable(async move { staff.run_tournament(&code, running).await }).await);
    }
}
