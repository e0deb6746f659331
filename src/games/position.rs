//! The one adapter that hides a game's types from the rest of the arcade.
//!
//! A [`Position`] is the rules at some point of a log. The table has one, and so has each viewer
//! and bot, which follows the log at its own pace: it misses no note and holds no lock. Only
//! views come out, so a copy leaks no more than the original.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::board::Board;
use super::characters::Highlight;
use super::interface::{Bot, Game};
use super::options::{Choices, Opt};
use super::race::RaceProgress;
use super::readers::Readers;
use super::{
    Chance, Goal, Level, NoteText, Options, Reply, Scene, Seed, Sheet, Spec, Standing, Start, Tray,
    Try, Turn,
};
use crate::model::{BySeat, Event, Outcome, Reason, Seat, fold};
use crate::term::{Canvas, Input, KeyHint};
use crate::text::{Code, Msg, Phrase, Refusal, t};

type Started = Result<Box<dyn Position>, Msg>;

/// A game in the catalog, in one of its forms. Forms of one game are equal.
pub struct Listing {
    spec: Spec,
    /// The form for one player, of a game for two.
    pub alone: Option<&'static Listing>,
    start: fn(&Spec, &Start) -> Started,
    notation: fn(&str) -> Result<String, Msg>,
    aims_ahead: fn(&str) -> bool,
    has_progress: bool,
    pub has_undo: bool,
    /// What is worked out from its finished matches.
    pub readers: Readers,
    pub poster: fn(&mut Canvas, Rect),
}

impl Listing {
    pub(super) const fn of<G: Game>() -> Self {
        let alone = const {
            &match G::ALONE {
                Some(spec) => Some(Self::with_spec::<G>(spec)),
                None => None,
            }
        };
        Self {
            alone: alone.as_ref(),
            ..Self::with_spec::<G>(G::SPEC)
        }
    }

    const fn with_spec<G: Game>(spec: Spec) -> Self {
        Self {
            spec,
            alone: None,
            start: |spec, start| {
                let rules = G::start(start).map_err(G::explain)?;
                Ok(Box::new(Adapter {
                    over: rules.standing().over,
                    rules,
                    seats: spec.seats,
                    in_race: start.is_race(),
                    end: None,
                    highlight: None,
                    observer: (),
                }))
            },
            notation: |line| Ok(G::parse(&fold(line)).map_err(G::explain)?.to_string()),
            aims_ahead: |notation| G::parse(notation).is_ok_and(|step| G::aims_ahead(&step)),
            has_progress: G::PROGRESS.is_some(),
            has_undo: G::UNDO.is_some(),
            readers: Readers::of::<G>(),
            poster: G::Board::poster,
        }
    }

    pub fn forms(&'static self) -> impl Iterator<Item = &'static Self> {
        [self].into_iter().chain(self.alone)
    }

    /// The form that some choices ask for.
    pub fn form(&'static self, choices: &Choices) -> &'static Self {
        let is_chosen = |alone: &&Self| {
            let mode = &alone.options[0];
            choices
                .get(mode.name)
                .is_some_and(|typed| mode.values().contains(&&*fold(typed)))
        };
        self.alone.filter(is_chosen).unwrap_or(self)
    }

    /// The form in which it is played alone, if it can be.
    pub fn solo(&'static self) -> Option<&'static Self> {
        self.forms().find(|form| form.is_solo())
    }

    /// The form in which it is raced, if it can be.
    pub fn raced(&'static self) -> Option<&'static Self> {
        self.forms()
            .find(|form| form.is_solo() && form.has_progress)
    }

    /// Whether a racer's move is aimed at the racer ahead.
    pub fn aims_ahead(&self, notation: &str) -> bool {
        (self.aims_ahead)(notation)
    }

    /// The values of an option that keep to this form.
    pub fn values(&'static self, option: &Opt) -> Vec<&'static str> {
        let mut values = option.values();
        values.retain(|value| {
            self.form(&[(option.name.into(), (*value).into())].into())
                .seats
                == self.seats
        });
        values
    }

    pub fn start(&self, start: &Start) -> Result<Box<dyn Position>, Refusal> {
        if start.version > self.version {
            return Err(Code::Unavailable.because(t::MATCH_UNREADABLE));
        }
        if let Some(name) = start.options.deck_name()
            && start.options.lacks_deck()
        {
            return Err(Code::NotFound.because(t::NO_SUCH_DECK.with("deck", name)));
        }
        (self.start)(self, start).map_err(|why| Code::Usage.because(why))
    }

    /// Whether the rules take these options.
    pub fn check(&self, options: &Options) -> Result<(), Refusal> {
        self.start(&Start::new(self, options.clone(), Seed::numbered(0)))
            .map(drop)
    }

    /// The notation of a typed move, whether or not it is legal now.
    pub fn read(&self, line: &str) -> Result<String, Refusal> {
        (self.notation)(line).map_err(|why| Code::IllegalMove.because(why))
    }
}

impl Deref for Listing {
    type Target = Spec;

    fn deref(&self) -> &Spec {
        &self.spec
    }
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Forms hash apart, since a region that shows one must be drawn again for another.
impl Hash for Listing {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.id, self.seats.len()).hash(state);
    }
}

pub trait Position: Send + Sync {
    /// Moves on by one entry of the log, or refuses it and stays as it was.
    fn apply(&mut self, event: &Event) -> Result<Vec<NoteText>, Refusal>;
    /// Like [`Self::apply`], for whoever has no use for the words.
    fn advance(&mut self, event: &Event) -> Result<(), Refusal>;
    fn turn(&self, seat: Seat) -> Turn;
    fn legal(&self, seat: Seat) -> Option<Vec<String>>;
    fn standing(&self) -> Standing;

    /// `None` outside a race.
    fn progress(&self) -> Option<RaceProgress>;
    /// `Some` once the log's ending has been applied.
    fn outcome(&self) -> Option<Outcome>;
    fn first_tries(&self) -> Vec<Try>;
    /// The options of a match that practises what this one, begun with `options`, has missed.
    fn practice(&self, options: &Options) -> Option<Options>;
    fn json(&self, viewer: Option<Seat>) -> serde_json::Value;
    fn sheet(&self, viewer: Option<Seat>, names: &[String]) -> Sheet;
    fn copy(&self) -> Box<dyn Position>;
    fn with_board(&self) -> Box<dyn WithBoard>;
    fn with_bot(&self, level: Level, seat: Seat, chance: Chance) -> Option<Box<dyn WithBot>>;
    fn bot_refuses(&self, level: Level, seat: Seat) -> Option<Msg>;
    /// Of the latest entry.
    fn highlight(&self) -> Option<Highlight>;
    #[cfg(test)]
    fn with_other_secrets(&self, chance: &mut Chance) -> Option<Box<dyn Position>>;
    #[cfg(test)]
    fn any_move(&self, chance: &mut Chance) -> Option<String>;

    /// Whether both seats play at once.
    fn is_simultaneous(&self) -> bool {
        !self.turns().contains(&Turn::Wait)
    }

    fn turns(&self) -> BySeat<Turn> {
        BySeat::from_fn(|seat| self.turn(seat))
    }
}

/// A position with a board that follows it.
pub trait WithBoard: Position {
    fn input(&mut self, scene: &Scene, input: Input) -> Reply<String>;
    fn point_at(&mut self, seat: Seat, notation: &str);
    fn caution(&self, viewer: Option<Seat>, notation: &str) -> Option<Msg>;
    fn cover(&mut self, covered: bool);
    fn afterword(&self) -> Option<Msg>;
    fn key_hints(&self, scene: &Scene) -> Vec<KeyHint>;
    fn goal(&self, viewer: Option<Seat>, seat: Seat) -> Option<Goal>;
    fn facts(&self, viewer: Option<Seat>) -> Vec<(Phrase, i64)>;
    fn fit(&self, scene: &Scene, room: Size) -> Size;
    fn tray(&self, scene: &Scene) -> Tray;
    fn draw_tray(&self, scene: &Scene, canvas: &mut Canvas, area: Rect);
    fn draw(&self, scene: &Scene, canvas: &mut Canvas, area: Rect);
    /// A number that no other board has, nor this one after any change.
    fn revision(&self) -> u64;
}

impl Hash for dyn WithBoard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.revision().hash(state);
    }
}

/// A position with a bot that follows it.
pub trait WithBot: Position {
    fn choose(&mut self, stop: &AtomicBool) -> Option<String>;
    fn pace(&self) -> Duration;
}

struct Adapter<G, O> {
    rules: G,
    seats: &'static [Seat],
    in_race: bool,
    end: Option<(Reason, Option<Seat>)>,
    /// By the rules or by the log. It is asked many times for each key.
    over: bool,
    highlight: Option<Highlight>,
    observer: O,
}

trait Observer<G: Game>: Send + Sync + 'static {
    /// The rules have moved on, and this happened.
    fn follow(&mut self, notes: &[G::Note]);
}

struct BoardObserver<G: Game> {
    board: G::Board,
    /// For each seat and for a spectator, made when first wanted and kept until the next entry.
    views: [OnceLock<Box<G::View>>; 3],
    revision: u64,
}
struct BotObserver<G>(Seat, Box<dyn Bot<G>>);

impl<G: Game> Observer<G> for () {
    fn follow(&mut self, _: &[G::Note]) {}
}

fn new_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl<G: Game> BoardObserver<G> {
    fn change<T>(
        &mut self,
        rules: &G,
        viewer: Option<Seat>,
        change: impl FnOnce(&mut G::Board, &G::View) -> T,
    ) -> T {
        self.revision = new_revision();
        let view =
            self.views[viewer.map_or(2, Seat::index)].get_or_init(|| Box::new(rules.view(viewer)));
        change(&mut self.board, view)
    }
}

impl<G: Game> Observer<G> for BoardObserver<G> {
    fn follow(&mut self, notes: &[G::Note]) {
        self.views = Default::default();
        self.revision = new_revision();
        for note in notes {
            self.board.note(note);
        }
    }
}

impl<G: Game> Observer<G> for BotObserver<G> {
    fn follow(&mut self, notes: &[G::Note]) {
        for note in notes {
            self.1.note(note);
        }
    }
}

impl<G: Game, O> Adapter<G, O> {
    fn observed_by<N>(&self, observer: N) -> Box<Adapter<G, N>> {
        Box::new(Adapter {
            rules: self.rules.clone(),
            seats: self.seats,
            in_race: self.in_race,
            end: self.end,
            over: self.over,
            highlight: self.highlight,
            observer,
        })
    }
}

impl<G: Game, O: Observer<G>> Adapter<G, O> {
    fn step(&mut self, event: &Event) -> Result<Vec<G::Note>, Refusal> {
        let illegal = |why| Code::IllegalMove.because(G::explain(why));
        let notes = match event {
            Event::Move(..) | Event::Hit(_) | Event::Undone(_) if self.over => {
                return Err(Code::IllegalMove.because(t::MATCH_OVER));
            }
            Event::Move(seat, _) if self.turn(*seat) != Turn::Go => {
                return Err(Code::IllegalMove.because(t::NOT_YOUR_TURN));
            }
            Event::Move(seat, notation) => {
                let step = G::parse(notation).map_err(illegal)?;
                self.rules.play(*seat, &step).map_err(illegal)?
            }
            Event::Rested(seat) => self.rules.rested(*seat),
            Event::Hit(notation) => self.rules.hit(&G::parse(notation).map_err(illegal)?),
            Event::End(reason, winner) => {
                self.end = Some((*reason, *winner));
                self.rules.reveal();
                Vec::new()
            }
            Event::Undone(moves) => {
                let undo = G::UNDO.ok_or(Code::Refused.because(t::NO_UNDO_IN_GAME))?;
                for _ in 0..*moves {
                    undo(&mut self.rules);
                }
                Vec::new()
            }
            Event::Practice | Event::Aided(_) | Event::Untimed | Event::Helped | Event::Shown => {
                Vec::new()
            }
        };
        self.highlight = notes.iter().find_map(G::highlight);
        self.over = self.end.is_some() || self.standing().over;
        self.observer.follow(&notes);
        Ok(notes)
    }
}

impl<G: Game, O: Observer<G>> Position for Adapter<G, O> {
    fn apply(&mut self, event: &Event) -> Result<Vec<NoteText>, Refusal> {
        Ok(self.step(event)?.iter().filter_map(G::tell).collect())
    }

    fn advance(&mut self, event: &Event) -> Result<(), Refusal> {
        self.step(event).map(drop)
    }

    fn turn(&self, seat: Seat) -> Turn {
        if self.over || !self.seats.contains(&seat) {
            return Turn::Wait;
        }
        self.rules.turn(seat)
    }

    fn legal(&self, seat: Seat) -> Option<Vec<String>> {
        let steps = self.rules.legal(seat)?;
        if self.turn(seat) != Turn::Go {
            return Some(Vec::new());
        }
        Some(steps.iter().map(G::Move::to_string).collect())
    }

    fn standing(&self) -> Standing {
        let mut standing = self.rules.standing();
        if self.progress().is_some_and(RaceProgress::is_whole) {
            standing.over = true;
            standing.winner = Some(Seat::First);
        }
        standing
    }

    fn progress(&self) -> Option<RaceProgress> {
        if !self.in_race {
            return None;
        }
        Some(G::PROGRESS?(&self.rules))
    }

    fn outcome(&self) -> Option<Outcome> {
        let (reason, winner) = self.end?;
        let scores = self.rules.standing().scores.0[..self.seats.len()].to_vec();
        Some(Outcome {
            winner,
            reason,
            scores,
        })
    }

    fn first_tries(&self) -> Vec<Try> {
        self.rules.first_tries()
    }

    fn practice(&self, options: &Options) -> Option<Options> {
        self.end?;
        let missed = self.rules.to_practise()?;
        Some(options.clone().practising(missed))
    }

    fn json(&self, viewer: Option<Seat>) -> serde_json::Value {
        serde_json::to_value(self.rules.view(viewer)).unwrap_or_default()
    }

    fn sheet(&self, viewer: Option<Seat>, names: &[String]) -> Sheet {
        let view = self.rules.view(viewer);
        let fact = |(label, value)| Msg::labelled(label, value);
        G::facts(&view)
            .into_iter()
            .map(fact)
            .fold(G::describe(&view, names), Sheet::remark)
    }

    #[cfg(test)]
    fn with_other_secrets(&self, chance: &mut Chance) -> Option<Box<dyn Position>> {
        Some(Box::new(Adapter {
            rules: self.rules.with_other_secrets(chance)?,
            seats: self.seats,
            in_race: self.in_race,
            end: self.end,
            over: self.over,
            highlight: self.highlight,
            observer: (),
        }))
    }

    #[cfg(test)]
    fn any_move(&self, chance: &mut Chance) -> Option<String> {
        Some(self.rules.any_move(chance)?.to_string())
    }

    fn copy(&self) -> Box<dyn Position> {
        self.observed_by(())
    }

    fn with_board(&self) -> Box<dyn WithBoard> {
        self.observed_by(BoardObserver {
            board: G::Board::default(),
            views: Default::default(),
            revision: new_revision(),
        })
    }

    fn with_bot(&self, level: Level, seat: Seat, chance: Chance) -> Option<Box<dyn WithBot>> {
        Some(self.observed_by(BotObserver(seat, self.rules.bot(level, seat, chance)?)))
    }

    fn bot_refuses(&self, level: Level, seat: Seat) -> Option<Msg> {
        self.rules.bot_refuses(level, seat)
    }

    fn highlight(&self) -> Option<Highlight> {
        self.highlight
    }
}

impl<G: Game> Adapter<G, BoardObserver<G>> {
    fn view(&self, viewer: Option<Seat>) -> &G::View {
        self.observer.views[viewer.map_or(2, Seat::index)]
            .get_or_init(|| Box::new(self.rules.view(viewer)))
    }
}

impl<G: Game> WithBoard for Adapter<G, BoardObserver<G>> {
    fn input(&mut self, scene: &Scene, input: Input) -> Reply<String> {
        let take = |board: &mut G::Board, view: &G::View| board.input(view, scene, input);
        match self.observer.change(&self.rules, scene.viewer, take) {
            Reply::Ignored => Reply::Ignored,
            Reply::Handled => Reply::Handled,
            Reply::Play(steps) => Reply::Play(steps.iter().map(G::Move::to_string).collect()),
            Reply::Refuse(why) => Reply::Refuse(why),
            Reply::Leave => Reply::Leave,
        }
    }

    fn point_at(&mut self, seat: Seat, notation: &str) {
        if let Ok(step) = G::parse(notation) {
            self.observer
                .change(&self.rules, Some(seat), |board, view| {
                    board.point_at(view, seat, &step)
                });
        }
    }

    fn caution(&self, viewer: Option<Seat>, notation: &str) -> Option<Msg> {
        G::caution(self.view(viewer), &G::parse(notation).ok()?)
    }

    fn afterword(&self) -> Option<Msg> {
        G::afterword(self.view(None))
    }

    fn cover(&mut self, covered: bool) {
        self.rules.cover(covered);
        self.observer.follow(&[]);
    }

    fn key_hints(&self, scene: &Scene) -> Vec<KeyHint> {
        self.observer
            .board
            .key_hints(self.view(scene.viewer), scene)
    }

    fn goal(&self, viewer: Option<Seat>, seat: Seat) -> Option<Goal> {
        G::goal(self.view(viewer), seat)
    }

    fn facts(&self, viewer: Option<Seat>) -> Vec<(Phrase, i64)> {
        G::facts(self.view(viewer))
    }

    fn fit(&self, scene: &Scene, room: Size) -> Size {
        self.observer
            .board
            .fit(self.view(scene.viewer), scene, room)
    }

    fn tray(&self, scene: &Scene) -> Tray {
        self.observer.board.tray(self.view(scene.viewer), scene)
    }

    fn draw_tray(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        self.observer
            .board
            .draw_tray(self.view(scene.viewer), scene, canvas, area);
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        self.observer
            .board
            .draw(self.view(scene.viewer), scene, canvas, area);
    }

    fn revision(&self) -> u64 {
        self.observer.revision
    }
}

impl<G: Game> WithBot for Adapter<G, BotObserver<G>> {
    fn choose(&mut self, stop: &AtomicBool) -> Option<String> {
        let BotObserver(seat, bot) = &mut self.observer;
        Some(bot.choose(&self.rules.view(Some(*seat)), stop)?.to_string())
    }

    fn pace(&self) -> Duration {
        self.observer.1.pace()
    }
}
