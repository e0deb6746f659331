//! A live table on the full screen: it takes in the table's events, and sends moves and actions.

mod buttons;
mod keys;
mod overlays;
mod page;
pub mod waiting;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::display::{Ending, MatchDisplay, Mood, Remark, Scores};
use super::form::Field;
use super::{Flow, Route, Ui};
use crate::games::{Level, Turn};
use crate::lobby::{RaceHandle, TournamentView};
use crate::model::{MatchId, Seat, WebPath};
use crate::service::{MarkedHomework, Visitor, words};
use crate::table::{Action, MatchView, TableEvent, TableHandle};
use crate::term::{Input, KeyHint};
use crate::text::{Msg, t};
use buttons::{Button, Buttons};

/// How many moves made during a rest or a countdown wait for its end.
const MOST_QUEUED: usize = 4;
/// The leaders whose scores are shown as the next to beat.
const SCORES_TO_BEAT: u32 = 10;

pub struct TablePage {
    pub handle: Box<TableHandle>,
    pub display: MatchDisplay,
    /// The tournament that this match is part of, for its clock.
    pub tournament: Option<Arc<TournamentView>>,
    /// The race that it is part of, for its racer.
    pub race: Option<Arc<RaceHandle>>,
    /// The homework that it is a try at, as it stood when the try began.
    homework: Option<Box<MarkedHomework>>,
    /// The match that the display is of.
    id: Option<MatchId>,
    queued: VecDeque<String>,
    /// The move being typed after `:`.
    typed: Option<Box<Field>>,
    /// The move that the player has been warned of, and may now make.
    cautioned: Option<String>,
    /// The rules of a first game lie over the board.
    teaching: bool,
    buttons: Buttons,
    /// After a win, the computer's next level on the ladder.
    next_rival: Option<Level>,
    quiet: bool,
    /// A guest's secret code for getting back in.
    guest_code: Option<String>,
    /// These wait for [`Self::catch_up`], since a dialog may be open when they happen.
    began: bool,
    turn_came: bool,
    finished: bool,
    done_since: Option<Instant>,
}

/// The action whose key this is.
fn action_for(handle: &TableHandle, input: Input) -> Option<Action> {
    let has_key =
        |action: &Action| input.letter() == Some(action.info(handle.view.config.game).key);
    Action::ALL.iter().copied().find(has_key)
}

/// The hints for the actions that are available, either the urgent ones or the others.
fn action_hints(handle: &TableHandle, urgent: bool) -> impl Iterator<Item = KeyHint> {
    let actions = handle
        .actions()
        .filter(move |action| action.is_urgent() == urgent);
    actions.map(|action| {
        let config = &handle.view.config;
        let info = action.info(config.game);
        let label = match action {
            // In the lanes the same key ends the race.
            Action::Resign if config.race().is_some() => t::HINT_RESIGN,
            Action::Again if config.day().is_some() => t::HINT_OTHER_BOARD,
            _ => info.label,
        };
        KeyHint::letter(info.key, label)
    })
}

impl TablePage {
    pub fn new(handle: Box<TableHandle>, visitor: &Visitor) -> Self {
        let account = &visitor.account;
        let mut page = Self {
            display: MatchDisplay::new(handle.view.config.game.chosen_prefs(&account.prefs)),
            id: handle.view.status.id,
            handle,
            tournament: None,
            race: None,
            homework: None,
            queued: VecDeque::new(),
            typed: None,
            cautioned: None,
            teaching: false,
            buttons: Buttons::default(),
            next_rival: None,
            began: true,
            quiet: account.prefs.no_talk,
            guest_code: account.guest_code.clone(),
            turn_came: false,
            finished: false,
            done_since: None,
        };
        // Only where a rival would be left waiting is it worth the risk of a neighbour reading it.
        if let Some(words) = page.way_back()
            && page.handle.view.config.kind.is_remote()
        {
            page.display.remark(Remark::Said(words));
        }
        page.take_events();
        page
    }

    fn way_back(&self) -> Option<Msg> {
        if self.handle.view.status.is_spectator() {
            return None;
        }
        Some(t::GUEST_TICKET.with("code", self.guest_code.as_ref()?))
    }

    /// Whether the result, or an empty table, has been up for this long. If not, it asks to be
    /// woken then.
    pub fn has_lingered(&mut self, ui: &mut Ui, time: Duration) -> bool {
        let status = &self.handle.view.status;
        // What a player has missed stays up until they have read it.
        let is_read = status.is_spectator() || !status.has_misses;
        let done = (self.display.ending.is_some() && is_read) || status.deserted;
        self.done_since = done.then(|| self.done_since.unwrap_or_else(Instant::now));
        ui.wake_at = self.done_since.map(|since| since + time);
        ui.wake_at.take_if(|at| *at <= Instant::now()).is_some()
    }

    /// The events that are passed over are those that the page draws from the status.
    fn take_events(&mut self) {
        self.handle.fetch();
        while let Ok(Some(event)) = self.handle.next_event() {
            let view = &mut self.handle.view;
            match event {
                TableEvent::Began if self.id != view.status.id => {
                    self.id = view.status.id;
                    self.display = MatchDisplay::new(self.display.prefs.clone());
                    self.queued.clear();
                    self.finished = false;
                    self.next_rival = None;
                    self.began = true;
                }
                TableEvent::Moved(change) => {
                    if change.hit.is_some() {
                        self.display.hit_by = view.status.hit_by.clone();
                    }
                    if let Some(moves) = change.undone {
                        self.display.clear_feed();
                        self.display
                            .remark(Remark::Said(t::TOOK_BACK.with("n", moves)));
                    }
                    self.display.add_notes(view, change.notes);
                    self.turn_came |= change.turn_came;
                }
                TableEvent::Said(words) if !self.quiet => self.display.remark(Remark::Said(words)),
                TableEvent::Remarked(level, moment) if !self.quiet => {
                    self.display.speak(level, moment)
                }
                TableEvent::Hinted(notation) if let Some(seat) = view.seat() => {
                    view.board.point_at(seat, &notation)
                }
                TableEvent::Finished => self.finished = true,
                _ => {}
            }
        }
    }

    /// Takes the table's events, and does what follows from them.
    pub async fn catch_up(&mut self, ui: &mut Ui<'_>) -> Flow<()> {
        self.take_events();
        if mem::take(&mut self.began) && self.handle.view.is_playing() {
            let config = &self.handle.view.config;
            // A rematch is at a new table.
            if !config.is_dealt() {
                ui.controls.path = WebPath::Join(config.code.clone());
            }
            Box::pin(self.prepare(ui)).await?;
        }
        while self.handle.view.turn() == Turn::Go
            && !self.handle.is_early()
            && let Some(notation) = self.queued.pop_front()
        {
            self.play(ui, notation);
        }
        let view = &self.handle.view;
        if mem::take(&mut self.turn_came) {
            ui.drop_complaint();
            if view.config.kind.is_remote() {
                ui.ring();
            }
        }
        if !view.status.is_spectator() {
            ui.arcade
                .classes
                .may_go_on(&ui.visitor.account, &view.config)?;
        }
        if mem::take(&mut self.finished) {
            Box::pin(self.show_ending(ui)).await?;
            ui.drop_complaint();
        }
        Ok(())
    }

    /// Reads what a player is shown as a match begins.
    async fn prepare(&mut self, ui: &Ui<'_>) -> Flow<()> {
        let records = &ui.arcade.records;
        let config = &self.handle.view.config;
        // Those who race or practise have been shown the rules, and have no leaderboard.
        if config.race().is_some()
            || config.start.options.practised().is_some()
            || (config.game.is_solo() && self.handle.view.status.helped)
        {
            return Ok(());
        }
        self.teaching = records.is_new_to(ui.me()?, config.game).await;
        self.homework = ui
            .arcade
            .homework
            .of_match(ui.me()?, config)
            .await
            .map(Box::new);
        if config.game.is_solo() {
            let limit = if config.game.keeps_score() {
                SCORES_TO_BEAT
            } else {
                0
            };
            let (leaders, best) = records.top_for(ui.me()?, config, limit).await;
            self.display.scores = Scores { best, leaders };
        }
        Ok(())
    }

    /// What may come next, the likeliest first.
    fn next_steps(&self) -> Vec<Button> {
        let MatchView { config, status, .. } = &self.handle.view;
        let mut steps = Vec::from_iter(self.next_rival.map(|_| ('n', t::BUTTON_NEXT_RIVAL)));
        if config.day().is_some() && self.offers_replay() {
            steps.push(('p', t::BUTTON_PUZZLES));
        }
        if config.tournament().is_some() && !status.is_spectator() {
            steps.push(('r', t::BUTTON_NEXT_GAME));
        }
        if Action::Practise.is_available(config, status) {
            steps.push(('p', t::BUTTON_PRACTISE));
        }
        if Action::Again.is_available(config, status) && config.day().is_none() {
            steps.push((
                'r',
                if config.game.is_solo() {
                    t::BUTTON_AGAIN
                } else {
                    t::BUTTON_REMATCH
                },
            ));
        }
        // Practice goes over the same mistakes, and the coach still has its key.
        if self.offers_replay() && !status.has_misses {
            steps.push(('c', t::COACH));
        }
        steps.push((
            'q',
            if self.race.is_some() {
                t::BUTTON_LANES
            } else {
                t::BUTTON_LEAVE
            },
        ));
        steps
    }

    /// Not to someone whose next match could begin while they watch.
    fn offers_replay(&self) -> bool {
        let MatchView { config, status, .. } = &self.handle.view;
        let has_asked = Seat::BOTH
            .into_iter()
            .any(|seat| status.again[seat] && status.role.holds(seat));
        self.display.ending.is_some() && !status.is_spectator() && !config.is_dealt() && !has_asked
    }

    fn play(&mut self, ui: &mut Ui, notation: String) {
        let view = &self.handle.view;
        if self.cautioned.take().as_ref() != Some(&notation)
            && let Some(why) = view.board.caution(view.seat(), &notation)
        {
            self.cautioned = Some(notation);
            return ui.complain(why);
        }
        if self.handle.is_early() {
            self.queued.push_back(notation);
            self.queued.truncate(MOST_QUEUED);
        } else {
            let played = match &self.race {
                Some(race) => race.play(&mut self.handle, notation),
                None => self.handle.play(notation).map(|()| None),
            };
            match ui.attempt(played) {
                Some(Some(name)) => ui.reassure(t::YOU_HIT.with("name", name)),
                Some(None) => {}
                None => self.queued.clear(),
            }
        }
        self.take_events();
    }

    async fn show_ending(&mut self, ui: &Ui<'_>) -> Flow<()> {
        let view = &self.handle.view;
        let game = view.config.game;
        let report = ui.arcade.records.report(ui.me()?, view).await;
        let before = self.display.scores.best.as_ref();
        let own_best = report
            .best
            .as_ref()
            .filter(|best| game.is_solo() && Some(best.earned_in) == self.id);
        // A first result beats nobody unless it leads, and a first win is cheered as a win.
        let has_scored = game.keeps_score() && view.board.standing().scores[Seat::First] > 0;
        let mut homework = None;
        if self.homework.is_some() {
            homework = ui.arcade.homework.of_match(ui.me()?, &view.config).await;
        }
        let has_done_it = homework
            .as_ref()
            .zip(self.homework.as_ref())
            .is_some_and(|(now, before)| now.mark.done && !before.mark.done);
        let feat = match own_best {
            _ if has_done_it => Some(t::CHEER_HOMEWORK),
            Some(best) if best.rank == 1 && (before.is_some() || has_scored) => {
                Some(t::CHEER_RECORD)
            }
            Some(_) if before.is_some() => Some(t::CHEER_BEST),
            _ => None,
        };
        let Some(mut ending) = Ending::of(view, feat) else {
            return Ok(());
        };
        ending.standing = words::report(game, &report);
        ending
            .standing
            .extend(homework.iter().flat_map(words::homework_so_far));
        if own_best.is_some() {
            ending.details.extend(
                before.map(|best| t::BEST_BEFORE.with("value", game.rankings[0].show(best.value))),
            );
            ending
                .details
                .extend(self.guest_code.as_ref().map(|_| t::KEEP_THIS_RECORD.into()));
        }
        if ending.mood == Mood::Lost && view.status.players.bot().is_none() {
            ending.details.push(t::KIND_WORDS.into());
        }
        let winnings = ui.arcade.collections.winnings(ui.me()?, view).await;
        ending.standing.extend(words::new_elements(&winnings));
        ending.badges = winnings.badges;
        self.next_rival = winnings.next_rival;
        if !self.quiet {
            ending.speech = view.last_words();
        }
        ending.details.extend(view.board.afterword());
        if view.status.helped {
            ending.details.insert(0, t::WAS_HELPED.into());
        } else if view.status.practice
            && view.config.tournament().is_none()
            && view.status.players.bot().is_none()
        {
            ending.details.push(t::WAS_PRACTICE.into());
        }
        self.display.end(ending);
        self.buttons = Buttons::new();
        self.teaching = false;
        self.typed = None;
        Ok(())
    }
}

/// Plays or watches at a table until the player leaves.
pub async fn show(ui: &mut Ui<'_>, handle: Box<TableHandle>) -> Flow {
    ui.look_away();
    let MatchView { config, status, .. } = &handle.view;
    if status.id.is_none() {
        return Box::pin(waiting::show(ui, handle)).await;
    }
    if !status.is_spectator() {
        ui.game = Some(config.game);
    }
    if config.homework().is_some() {
        ui.drop_notice(t::CLASS_HAS_HOMEWORK);
    }
    if !status.is_spectator() && config.kind.is_remote() {
        ui.waiting = None;
    }
    let mut page = TablePage::new(handle, ui.visitor);
    loop {
        page.catch_up(ui).await?;
        if let Some(input) = page.next_input(ui).await?
            && page.input(ui, input).await?.is_break()
        {
            return Ok(Route::Back);
        }
    }
}
