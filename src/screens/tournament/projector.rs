//! A tournament for the whole room to see. It needs no keys.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{BREATHER, Standings, draw_clock};
use crate::lobby::{LiveTournament, TournamentStage, TournamentView};
use crate::model::ClassId;
use crate::screens::display::count_down;
use crate::screens::regions::panel;
use crate::screens::table::TablePage;
use crate::screens::{Flow, Heading, Page, Route, Ui, dialog, next_input, pausing, projection};
use crate::service::{Visitor, words};
use crate::term::{Frame, Key, KeyHint, first_row, inset};
use crate::text::{Msg, t};

/// Where the standings and the match do not fit together, each is shown for this long.
const TURN: Duration = Duration::from_secs(8);
const STANDINGS_WIDTH: u16 = 60;

pub struct Projector {
    view: Arc<TournamentView>,
    leading: Option<TablePage>,
    opened: Instant,
    /// The viewer may start and end it.
    in_charge: bool,
    /// Its class is, even if the tournament is over.
    is_paused: bool,
}

impl Projector {
    pub async fn open(ui: &mut Ui<'_>, live: &LiveTournament) -> Self {
        let view = live.view();
        let staff = ui.visitor.staff().await;
        Self {
            in_charge: staff.is_ok_and(|staff| staff.manages(view.tournament.class)),
            view,
            leading: None,
            is_paused: false,
            opened: Instant::now(),
        }
    }

    async fn catch_up(&mut self, ui: &mut Ui<'_>, live: &LiveTournament) -> Flow<()> {
        self.view = ui.following.tournament(live);
        self.is_paused = pausing::is_paused(ui.arcade, self.view.tournament.class);
        if let Some(page) = &mut self.leading {
            page.catch_up(ui).await?;
        }
        self.leading.take_if(|page| page.has_lingered(ui, BREATHER));
        if self.leading.is_none()
            && let Some(code) = &self.view.leading
            && let Ok(handle) = ui.arcade.watching.table(ui.me()?, code, ui.mode()).await
        {
            self.leading = Some(TablePage::new(Box::new(handle), ui.visitor));
        }

        Ok(())
    }

    fn class_to_pause(&self) -> Option<ClassId> {
        if !self.in_charge {
            return None;
        }
        self.view.tournament.class
    }

    fn standings(&self) -> Standings<'_> {
        Standings::new(&self.view, None)
    }

    fn draw_standings(&self, frame: &mut Frame, area: Rect) {
        let tournament = &self.view.tournament;
        if self.view.stage == TournamentStage::Waiting {
            let below =
                projection::invitation(frame, area, &tournament.code, tournament.game, None);
            let list = panel(frame, below, None, false);
            return self.standings().draw(frame, list, Standings::columns);
        }
        let scale = (area.width / 26).clamp(1, 3).min(area.height / 14).max(1);
        let [top, list] =
            Layout::vertical([Length((5 * scale).div_ceil(2) + 3), Fill(1)]).areas(area);
        let list = panel(frame, list, None, false);
        let [clock, for_latecomers] = Layout::horizontal([Fill(1); 2]).areas(top);
        draw_clock(frame, clock, &self.view);
        projection::join_code(frame, for_latecomers, tournament.code.as_str());
        self.standings().draw(frame, list, Standings::big);
    }

    /// Draws the leading match if it fits in `area`, and returns whether it did.
    fn draw_match(&mut self, frame: &mut Frame, area: Rect) -> bool {
        let Some(page) = &mut self.leading else {
            return false;
        };
        let view = &page.handle.view;
        let fits = area.width >= 40 && page.display.fits(view, area);
        if fits {
            page.display.draw(view, frame, area, 0);
        }
        fits
    }
}

impl Page for Projector {
    fn heading(&self) -> Heading<'_> {
        let stage = words::stage(&self.view);
        Heading::Bar(words::tournament(&self.view.tournament), Some(stage))
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let stage = self.view.stage;
        let mut hints = Vec::new();
        if self.in_charge && stage == TournamentStage::Waiting {
            hints.push(KeyHint::key(Key::Enter, t::HINT_START));
        }
        if self.class_to_pause().is_some() {
            hints.push(pausing::key_hint(self.is_paused));
        }
        if self.in_charge && stage != TournamentStage::Over {
            hints.push(KeyHint::letter('x', t::HINT_END));
        }
        if stage != TournamentStage::Over && !self.view.tournament.programs {
            hints.push(KeyHint::letter('e', t::HINT_TAKE_PART));
        }

        hints.push(KeyHint::letter('q', t::HINT_BACK));
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        if self.view.stage == TournamentStage::Over {
            self.standings()
                .draw(frame, inset(area, 1, 1, 1, 1), Standings::podium);
            pausing::draw_bar(
                frame,
                first_row(area),
                &visitor.arcade,
                self.view.tournament.class,
            );
            return;
        }
        let tournament = &self.view.tournament;
        let key = (!tournament.programs).then_some(projection::TOURNAMENT_KEY);
        projection::entrance(
            frame,
            area,
            &visitor.arcade,
            tournament.class,
            key,
            &tournament.code,
            tournament.programs,
        );
        let mut area = projection::above_entrance(area, &visitor.arcade);
        if self.view.stage == TournamentStage::Waiting && !tournament.programs {
            area = projection::qr_code(frame, area, &visitor.arcade, &tournament.code);
        }
        let left_width = STANDINGS_WIDTH.max(area.width * 2 / 5);
        let [left, right] = Layout::horizontal([Length(left_width), Fill(1)]).areas(area);
        let turns = self.opened.elapsed().as_millis() / TURN.as_millis();
        if self.draw_match(frame, right) {
            self.draw_standings(frame, left);
        } else if turns % 2 == 1 && self.draw_match(frame, area) {
            count_down(frame, self.view.time_left());
        } else {
            self.draw_standings(frame, area);
        }
    }

    fn help(&self) -> Vec<Msg> {
        super::help(&self.view.tournament)
    }

    fn is_projected(&self) -> bool {
        true
    }

    fn is_patient(&self) -> bool {
        true
    }
}

pub async fn show(ui: &mut Ui<'_>, live: Arc<LiveTournament>) -> Flow {
    ui.arcade.tournaments.may_watch(ui.me()?, &live).await?;
    ui.look_away();
    let mut page = Projector::open(ui, &live).await;
    loop {
        page.catch_up(ui, &live).await?;
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let running = match (input.letter(), page.view.stage) {
            _ if input.goes_back() => return Ok(Route::Back),
            (Some(pausing::KEY), _) if let Some(class) = page.class_to_pause() => {
                pausing::toggle(ui, class).await?;
                continue;
            }
            (_, TournamentStage::Over) => continue,
            (Some('e'), _) => return Ok(Route::Tournament(live)),
            (_, TournamentStage::Waiting) if page.in_charge && input.confirms() => true,
            (Some('x'), _) if page.in_charge => false,
            _ => continue,
        };
        let answers = [t::CANCEL, t::END_TOURNAMENT];
        if running || dialog::confirm(ui, &mut page, t::ASK_END_TOURNAMENT, answers).await? {
            let staff = ui.visitor.staff().await?;
            let code = &page.view.tournament.code;
            let service = &ui.arcade.tournaments;
            ui.attempt(service.set_running(&staff, code, running).await);
        }
    }
}
