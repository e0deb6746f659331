//! How a race looks to those who are not at a board.

use std::mem;
use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::Line;

use crate::games::{ItemRecord, RaceProgress};
use crate::lobby::{Attendee, Race, RaceAction, RaceHandle, RaceStage, Racer};
use crate::model::{ClassId, now};
use crate::screens::display::count_down;
use crate::screens::lanes::{self, Lane};
use crate::screens::page::{Heading, Page};
use crate::screens::pausing;
use crate::screens::projection::{self, Placed};
use crate::screens::regions::{big_words, centred_line, is_wide, panel};
use crate::service::{Arcade, Visitor, words};
use crate::term::{
    Canvas, Frame, Hue, Input, Key, KeyHint, Pixels, Timer, centred, first_row, inset, rows_of,
    width, wrapped, wrapped_rows,
};
use crate::text::{self, Msg, Phrase, t};

/// In the order of the key bar.
const KEYS: [(RaceAction, Key, Phrase); 4] = [
    (RaceAction::Start, Key::Enter, t::HINT_START),
    (RaceAction::Again, Key::Char('r'), t::HINT_RACE_AGAIN),
    (RaceAction::Remove, Key::Char('k'), t::HINT_REMOVE),
    (RaceAction::End, Key::Char('x'), t::HINT_END_RACE),
];

const SIDE_COLUMNS: u16 = 25;

pub struct RacePage {
    pub handle: Arc<RaceHandle>,
    pub race: Arc<Race>,
    /// The racer has turned from their board to the lanes, or has no board any more.
    pub has_left_board: bool,
    /// Read once the race is over.
    pub hardest: Option<Vec<ItemRecord>>,
    /// Its class is, even if the race is over.
    pub is_paused: bool,
    class: Option<String>,
    confetti: Timer,
}

impl RacePage {
    pub fn new(handle: RaceHandle, arcade: &Arcade) -> Self {
        let race = handle.race();
        Self {
            class: arcade.classes.name_of(race.config.terms.class),
            race,
            handle: Arc::new(handle),
            has_left_board: false,
            hardest: None,
            is_paused: false,
            confetti: Timer::default(),
        }
    }

    /// Starting is asked for even when it would be refused, so that the reason is told.
    pub fn action_for(&self, input: Input) -> Option<RaceAction> {
        if input.confirms() {
            return (self.race.stage() == RaceStage::Gathering).then_some(RaceAction::Start);
        }
        let (action, ..) = KEYS
            .into_iter()
            .find(|(_, key, _)| input.letter().map(Key::Char) == Some(*key))?;
        self.handle.may(action).then_some(action)
    }

    pub fn class_to_pause(&self) -> Option<ClassId> {
        if !self.handle.attendee.is_staff {
            return None;
        }
        self.race.config.terms.class
    }

    pub fn invites_to_race(&self) -> bool {
        self.handle.attendee.lane.is_none()
            && self.race.stage() != RaceStage::Over
            && (self.class.is_none() || self.handle.attendee.is_host)
    }

    fn own_index(&self) -> Option<usize> {
        self.handle.own_index(&self.race)
    }

    fn own(&self) -> Option<&Racer> {
        Some(&self.race.racers()[self.own_index()?])
    }

    fn has_board(&self) -> bool {
        self.race.stage() == RaceStage::Running && self.own().is_some_and(|own| !own.done)
    }

    fn draw_gathering(&self, frame: &mut Frame, mut area: Rect, arcade: &Arcade) {
        let race = &*self.race;
        // A racer who only came needs the rules more.
        if self.own().is_none() || self.handle.attendee.is_host {
            area = projection::qr_code(frame, area, arcade, &race.config.code);
        }
        let game = race.config.terms.game;
        let below = projection::invitation(frame, area, &race.config.code, game, game.race.twist);
        let [status, names] = Layout::vertical([Length(1), Fill(1)]).areas(below);
        let (words, hue) = match (
            self.handle.may(RaceAction::Start),
            self.handle.attendee.is_host,
        ) {
            _ if race.stage() == RaceStage::Countdown => (t::STARTS_AFTER_PAUSE, Hue::Orange),
            (true, _) => (t::PRESS_TO_START, Hue::Green),
            (false, true) => (t::WAITING_FOR_RACERS, Hue::Pink),
            (false, false) => (t::WAITING_FOR_HOST, Hue::Teal),
        };
        centred_line(frame, status, words, frame.look.ink(hue).bold());
        let inside = panel(frame, names, None, false);
        let own = self.own_index();
        let lanes =
            Vec::from_iter((0..race.racers().len()).map(|index| Lane::of(race, index, own)));
        frame.region(inside, &lanes[..], draw_starting_grid);
    }

    fn draw_countdown(&self, frame: &mut Frame, area: Rect) {
        let left = self.race.countdown_left(now());
        if !left.is_zero() {
            count_down(frame, left);
        }
        let count = self.race.racers().len().min((area.width / 11).into());
        let cars = Vec::from_iter((0..count).map(|index| Lane::of(&self.race, index, None)));
        frame.region(
            area,
            &(
                text::seconds_left(left).max(1),
                self.race.config.terms.game.hue,
                cars,
            ),
            |canvas, area, (seconds, hue, cars)| {
                let look = canvas.look;
                let style = canvas.sky(area.into(), *hue);
                canvas.centre(
                    Rect { height: 3, ..area },
                    &look.say(t::STARTS_IN.with("n", *seconds as i64)),
                    style.bold(),
                );
                canvas.headline(
                    Pixels::from(area).inset(0, 6, 0, area.height * 2 / 3),
                    &seconds.to_string(),
                    look.tint(Hue::Yellow),
                );
                let road = inset(area, 0, area.height.saturating_sub(4), 0, 0);
                canvas.block(road.into(), look.panel());
                let row = centred(road, Size::new(11 * cars.len() as u16, 2));
                for (car, x) in cars.iter().zip((row.x..).step_by(11)) {
                    car.draw_car(
                        canvas,
                        Rect {
                            x,
                            width: 11,
                            ..row
                        }
                        .into(),
                    );
                }
                canvas.share();
            },
        );
    }

    fn draw_running(&self, frame: &mut Frame, area: Rect) {
        let race = &*self.race;
        let left = race.time_left(now());
        let shows_clock = !self.has_board() || left <= Race::LAST_STRETCH;
        let count = if self.own().is_some() {
            race.racers().len()
        } else {
            race.leaders().len()
        };
        let news = self.news();
        if !is_wide(area) || area.height < 18 {
            let [top, lanes] = Layout::vertical([Length(2), Fill(1)]).areas(area);
            count_down(frame, left);
            let clock = shows_clock.then(|| Msg::verbatim(text::countdown(left)));
            if let Some(words) = clock
                .into_iter()
                .chain(news.into_iter().take(1))
                .reduce(Msg::joined)
            {
                centred_line(frame, top, words, frame.look.strong());
            }
            return lanes::draw_all(
                frame,
                inset(lanes, 1, 0, 1, 0),
                race,
                count,
                self.own_index(),
            );
        }
        let scale = (area.width / 78).min(area.height / 20).max(1);
        let [lanes, side] = Layout::horizontal([Fill(1), Length(SIDE_COLUMNS * scale)]).areas(area);
        lanes::draw_all(
            frame,
            inset(lanes, 1, 0, 0, 0),
            race,
            count,
            self.own_index(),
        );
        let [clock, code, words] = Layout::vertical([Fill(1); 3]).areas(side);
        if shows_clock {
            projection::clock(frame, clock, left, !race.is_paused(now()));
        } else if let Some(index) = self.own_index() {
            frame.redraw_in(left - Race::LAST_STRETCH);
            let inside = panel(frame, clock, None, false);
            big_words(
                frame,
                inside,
                Msg::verbatim(index + 1),
                frame.look.ink(Hue::Yellow),
            );
        }
        projection::join_code(frame, code, race.config.code.as_str());
        let inside = panel(frame, words, None, false);
        frame.region(inside, &news[..], draw_news);
    }

    /// What matters most comes first.
    fn news(&self) -> Vec<Msg> {
        let racers = self.race.racers();
        let finished = racers.iter().filter(|racer| racer.has_finished()).count();
        let mut news = Vec::from_iter(
            self.own_index()
                .map(|index| words::place(&self.race, index)),
        );
        match racers.first() {
            Some(leader)
                if finished == 0
                    && racers.len() > 1
                    && leader.run.progress > racers[1].run.progress =>
            {
                news.push(t::IS_AHEAD.with("name", &leader.player.name))
            }
            _ if finished == 0 => news.push(t::NECK_AND_NECK.into()),
            _ => news.push(t::HAVE_FINISHED.with("n", finished)),
        }
        news.push(t::STILL_RACING.with("n", racers.iter().filter(|racer| !racer.done).count()));
        news
    }

    fn draw_podium(&self, frame: &mut Frame, area: Rect) {
        let race = &*self.race;
        let shown = if self.own().is_some() {
            race.racers()
        } else {
            race.leaders()
        };
        let has_moved = |index: &usize| shown[*index].run.progress > RaceProgress::default();
        let on_step = |index| Placed {
            name: words::racer(&shown[index]),
            value: words::run(race, index, Attendee::in_lane(self.handle.attendee.lane)),
        };
        let placed = Vec::from_iter((0..shown.len().min(3)).filter(has_moved).map(on_step));
        if placed.is_empty() {
            return centred_line(
                frame,
                area,
                if race.has_started() {
                    t::NOBODY_GOT_GOING
                } else {
                    t::RACE_CALLED_OFF
                },
                frame.look.strong(),
            );
        }
        let hardest = self.hardest.as_deref().unwrap_or_default();
        let below = if hardest.is_empty() {
            2
        } else {
            (area.height * 2 / 5).max(5)
        };
        let [steps, last] =
            Layout::vertical([Fill(1), Length(below)]).areas(inset(area, 1, 1, 1, 0));
        frame.region(
            steps,
            &(placed, self.confetti),
            |canvas, area, (placed, confetti)| {
                canvas.burst(area, *confetti);
                projection::podium(canvas, area, placed);
            },
        );
        if !hardest.is_empty() {
            frame.region(last, hardest, draw_hardest);
            return;
        }
        let finished = race
            .racers()
            .iter()
            .filter(|racer| racer.has_finished())
            .count();
        let words = self
            .own_index()
            .map(|index| words::place_and_run(race, index))
            .unwrap_or(t::HAVE_FINISHED.with("n", finished));
        centred_line(
            frame,
            inset(last, 0, 1, 0, 0),
            words,
            frame.look.ink(Hue::Green).bold(),
        );
    }
}

/// Side by side on cards if all their words fit, and otherwise one under another.
fn draw_hardest(canvas: &mut Canvas, area: Rect, records: &[ItemRecord]) {
    let look = canvas.look;
    canvas.centre(
        first_row(inset(area, 0, 1, 0, 0)),
        &look.say(t::HARDEST_ITEMS),
        look.ink(Hue::Yellow).bold(),
    );
    let below = inset(area, 0, 2, 0, 0);
    let columns = (below.width / 3).saturating_sub(4);
    let fits = |record: &ItemRecord| {
        wrapped_rows(&look.say(words::item(&record.item)), columns) + 4 <= below.height
            && words::confusion(record).is_none_or(|words| width(&look.say(words)) <= columns)
    };
    if !records.iter().all(fits) {
        let rows = Layout::vertical(vec![Fill(1); records.len()]).split(below);
        for (record, spot) in records.iter().zip(rows.iter()) {
            let count = t::MISSED_OF
                .with("missed", record.missed)
                .with("asked", record.asked);
            canvas.centre_wrapped(
                *spot,
                &look.say(Msg::joined(words::item(&record.item), count)),
                look.strong(),
            );
        }
        return;
    }
    let cards = Layout::horizontal(vec![Length(below.width / 3); records.len()])
        .flex(Flex::Center)
        .split(below);
    for (record, card) in records.iter().zip(cards.iter()) {
        let inside = canvas.panel(*card, "", false);
        let [item, count, confusion] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(inside);
        canvas.centre_wrapped(item, &look.say(words::item(&record.item)), look.strong());
        let misses = look.say(words::misses(record));
        for (part, row) in misses.splitn(2, " · ").zip([count, confusion]) {
            canvas.centre(
                row,
                part,
                if row == count {
                    look.ink(Hue::Orange)
                } else {
                    look.dim()
                },
            );
        }
    }
}

fn draw_news(canvas: &mut Canvas, area: Rect, news: &[Msg]) {
    let look = canvas.look;
    let styles = [look.ink(Hue::Yellow).bold(), look.text(), look.text()];
    let text =
        wrapped(Vec::from_iter(news.iter().zip(styles).map(
            |(words, style)| Line::styled(look.say(words.clone()), style),
        )))
        .centered();
    canvas.render(
        centred(area, Size::new(area.width, rows_of(&text, area.width))),
        text,
    );
}

/// Those who have come: with their cars while there is room, and the latest when there is none for all.
fn draw_starting_grid(canvas: &mut Canvas, area: Rect, lanes: &[Lane]) {
    let look = canvas.look;
    if lanes.is_empty() {
        return canvas.centre(area, &look.say(t::NOBODY_ENTERED), look.dim());
    }
    let longest = lanes
        .iter()
        .map(|lane| width(&lane.name_within(look, 0)))
        .fold(9, u16::max);
    let has_cars = look.draws_pixels()
        && lanes.len() <= usize::from(area.width / (longest + 3) * (area.height / lanes::ROWS));
    let cell = if has_cars {
        Size::new(longest + 3, lanes::ROWS)
    } else {
        Size::new(longest + 2, 1)
    };
    let across = usize::from(area.width / cell.width).clamp(1, lanes.len());
    let shown = &lanes[lanes
        .len()
        .saturating_sub(across * usize::from(area.height / cell.height))..];
    let block = centred(
        area,
        Size::new(
            across as u16 * cell.width,
            shown.len().div_ceil(across) as u16 * cell.height,
        ),
    );
    for (index, lane) in shown.iter().enumerate() {
        let spot = Rect::new(
            block.x + (index % across) as u16 * cell.width,
            block.y + (index / across) as u16 * cell.height,
            cell.width - 1,
            cell.height,
        );
        let name = lane.name_within(look, spot.width);
        if has_cars {
            lane.draw_car(canvas, Rect { height: 2, ..spot }.into());
            canvas.centre(inset(spot, 0, 2, 0, 0), &name, lane.style(look));
        } else {
            canvas.text(spot, &name, lane.style(look));
        }
    }
}

impl Page for RacePage {
    fn heading(&self) -> Heading<'_> {
        let kind = self
            .class
            .as_ref()
            .map_or(t::RACE.into(), |class| Msg::spaced(t::RACE, class));
        Heading::Bar(
            Msg::joined(kind, words::race(&self.race.config)),
            Some(words::race_stage(&self.race)),
        )
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = Vec::from_iter(
            self.has_board()
                .then(|| KeyHint::key(Key::Enter, t::HINT_BACK_TO_BOARD)),
        );
        hints.extend(
            KEYS.into_iter()
                .filter(|(action, ..)| self.handle.may(*action))
                .map(|(_, key, does)| KeyHint::key(key, does)),
        );
        if self.class_to_pause().is_some() {
            hints.insert(hints.len().min(1), pausing::key_hint(self.is_paused));
        }
        hints.extend(
            self.invites_to_race()
                .then(|| KeyHint::letter('e', t::HINT_TAKE_PART)),
        );

        hints.push(KeyHint::letter('q', t::HINT_LEAVE));
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let above_entrance = projection::above_entrance(area, &visitor.arcade);
        match self.race.stage() {
            RaceStage::Gathering => self.draw_gathering(frame, above_entrance, &visitor.arcade),
            RaceStage::Countdown if self.race.is_paused(now()) => {
                self.draw_gathering(frame, above_entrance, &visitor.arcade)
            }
            RaceStage::Countdown => return self.draw_countdown(frame, area),
            RaceStage::Running => self.draw_running(frame, above_entrance),
            RaceStage::Over => {
                self.draw_podium(frame, area);
                pausing::draw_bar(
                    frame,
                    first_row(area),
                    &visitor.arcade,
                    self.race.config.terms.class,
                );
                return;
            }
        }
        let config = &self.race.config;

        projection::entrance(
            frame,
            area,
            &visitor.arcade,
            config.terms.class,
            self.own().is_none().then_some(projection::RACE_KEY),
            &config.code,
            false,
        );
    }

    fn help(&self) -> Vec<Msg> {
        let game = self.race.config.terms.game;
        [t::HELP_RACE_SCREEN, game.rules]
            .into_iter()
            .chain(game.race.twist)
            .map(Msg::from)
            .collect()
    }

    fn refresh(&mut self) {
        let before = mem::replace(&mut self.race, self.handle.race());
        if self.race.stage() == RaceStage::Over && before.stage() != RaceStage::Over {
            self.confetti = Timer::started();
        }
    }

    fn is_projected(&self) -> bool {
        self.handle.attendee.lane.is_none()
    }

    fn is_patient(&self) -> bool {
        self.race.stage() != RaceStage::Over
    }

    fn is_inviting(&self) -> bool {
        self.race.stage() == RaceStage::Gathering && self.own().is_some()
    }

    fn is_urgent(&self) -> bool {
        self.handle.rerun().is_some() || (self.has_board() && !self.has_left_board)
    }
}
