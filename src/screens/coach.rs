//! The coach's review of a match: its summary, and then each moment as it was played and as it might have been.

use ratatui::layout::Rect;

use super::chart::{self, Chart};
use super::display::MatchDisplay;
use super::{Exit, Flow, Heading, Page, Ui, next_input, setup};
use crate::games::{Finding, Review};
use crate::model::{Event, MatchId, Seat};
use crate::service::{MatchReplay, Visitor, words};
use crate::table::{MatchView, Role};
use crate::term::{
    Canvas, Direction, Frame, Hue, Input, Key, KeyHint, Pixels, Stop, Swipe, Target, inset,
    last_row, rows_of, shortened, wrapped,
};
use crate::text::{Msg, Phrase, t};

/// A moment, with the move that the board shows.
#[derive(Clone)]
struct Slide {
    finding: Finding,
    is_better: bool,
    number: usize,
}

pub struct CoachPage {
    played: MatchReplay,
    view: MatchView,
    display: MatchDisplay,
    /// The viewer's, if they had just one.
    seat: Option<Seat>,
    may_retry: bool,
    /// `None` while the coach thinks.
    review: Option<Review>,
    slides: Vec<Slide>,
    /// 0 is the summary, which comes before them.
    at: usize,
}

impl CoachPage {
    pub fn new(played: MatchReplay, ui: &Ui) -> Flow<Self> {
        let me = ui.me()?;
        let mut display = MatchDisplay::new(played.config.game.chosen_prefs(&me.prefs));
        display.is_replay = true;
        display.leaves_aside = true;
        let mut page = Self {
            view: played.view()?,
            seat: played.only_seat_of(me.id),
            may_retry: ui.arcade.coach.check_retry(me, &played).is_ok(),
            played,
            display,
            review: None,
            slides: Vec::new(),
            at: 0,
        };
        // The player's own side is where it was in the match.
        if let Some(seat) = page.seat
            && !page.played.config.game.is_solo()
        {
            page.view.status.role = Role::Seat(seat);
        }
        page.go_to(0);
        Ok(page)
    }

    pub fn take(&mut self, review: Review) {
        for (finding, number) in review.moments(self.seat).into_iter().zip(1..) {
            let slide = Slide {
                finding: finding.clone(),
                is_better: false,
                number,
            };
            self.slides.push(slide.clone());
            if finding.better.is_some() && !review.board_corrects {
                self.slides.push(Slide {
                    is_better: true,
                    ..slide
                });
            }
        }
        self.review = Some(review);
    }

    fn slide(&self) -> Option<&Slide> {
        self.slides.get(self.at.checked_sub(1)?)
    }

    pub fn go_to(&mut self, at: usize) {
        self.at = at.min(self.slides.len());
        let replay = &self.played.replay;
        let Some(Slide {
            finding, is_better, ..
        }) = self.slide()
        else {
            self.view.board = replay.at(replay.steps).board;
            return;
        };

        let notation = match &finding.better {
            Some(better) if *is_better => better,
            _ => &finding.notation,
        };
        self.view.board =
            replay.instead(finding.step, &Event::Move(finding.seat, notation.clone()));
    }

    fn panel(&self) -> Panel {
        let moments = self.slides.last().map_or(0, |last| last.number);
        let has_next = self.at < self.slides.len();
        let mut buttons = Vec::new();
        let (title, label, words) = match (self.slide(), &self.review) {
            (_, None) => (t::COACH_THINKS.into(), None, Msg::verbatim("")),
            (None, Some(review)) => {
                let found = if moments == 0 {
                    t::COACH_NO_MOMENTS.into()
                } else {
                    t::COACH_MOMENTS.with("n", moments)
                };
                let has_won = self.seat.is_some()
                    && self.view.board.outcome().and_then(|outcome| outcome.winner) == self.seat;
                (
                    if has_won {
                        Msg::spaced(t::COACH_WELL_WON, found)
                    } else {
                        found
                    },
                    None,
                    review.summary.clone(),
                )
            }
            (
                Some(Slide {
                    finding,
                    is_better,
                    number,
                }),
                Some(review),
            ) => {
                let words = if *is_better {
                    t::COACH_INSTEAD.into()
                } else {
                    finding.words.clone()
                };
                let label = match &finding.better {
                    Some(better) if *is_better => (
                        Msg::labelled(t::COACH_BETTER, Finding::show_move(better)),
                        Hue::Green,
                    ),
                    Some(_) => (
                        Msg::labelled(t::COACH_PLAYED, Finding::show_move(&finding.notation)),
                        Hue::Orange,
                    ),
                    None => (
                        Msg::labelled(t::COACH_PLAYED, Finding::show_move(&finding.notation)),
                        Hue::Teal,
                    ),
                };
                (
                    Msg::joined(
                        format!("{number}/{moments}"),
                        words::finding(finding, &self.played.players),
                    ),
                    (!review.board_corrects).then_some(label),
                    words,
                )
            }
        };
        let shows_better_next = self.slides.get(self.at).is_some_and(|next| next.is_better);
        buttons.push((
            Key::Enter,
            if shows_better_next {
                t::BUTTON_BETTER
            } else if has_next {
                t::BUTTON_NEXT
            } else {
                t::BUTTON_DONE
            },
        ));
        if self.may_retry && self.slide().is_some() {
            buttons.push((Key::Char('r'), t::BUTTON_RETRY));
        }
        Panel {
            title,
            label,
            words,
            buttons,
        }
    }
}

#[derive(Hash)]
struct Panel {
    title: Msg,
    label: Option<(Msg, Hue)>,
    words: Msg,
    buttons: Vec<(Key, Phrase)>,
}

/// Beside the board it has buttons. Above one it has only its words.
fn draw_panel(canvas: &mut Canvas, area: Rect, (panel, is_beside): &(Panel, bool)) {
    let look = canvas.look;
    let title = look.say(panel.title.clone());
    let label = panel
        .label
        .clone()
        .map(|(words, hue)| (format!(" {} ", look.say(words)), look.fill(hue).bold()));
    if !is_beside {
        // A margin, where it costs no words.
        let words = look.say(panel.words.clone());
        let margin =
            u16::from(rows_of(&wrapped(&*words), area.width.saturating_sub(2)) < area.height);
        let area = inset(area, margin, 0, margin, 0);
        let mut row = area;
        if let Some((label, style)) = label {
            row = canvas.right(row, &label, style);
        }
        canvas.text(
            row,
            shortened(&title, row.width),
            look.ink(Hue::Yellow).bold(),
        );
        canvas.paragraph(inset(area, 0, 1, 0, 0), &words, look.text());
        return;
    }
    let inside = canvas.panel(area, "", false);
    let banner = Pixels {
        height: 8,
        ..area.into()
    }
    .inset(1, 1 + u16::from(!look.draws_pixels()), 1, 0);
    canvas.sky_top(banner, Hue::Teal);
    canvas.headline(banner, &look.say(t::COACH), look.tint(Hue::Yellow));
    let mut rest = inset(inside, 0, 4, 0, 4);
    if let Some((label, style)) = label {
        canvas.text(rest, shortened(&title, rest.width), look.dim().bold());
        canvas.text(inset(rest, 0, 1, 0, 0), &label, style);
        rest = inset(rest, 0, 3, 0, 0);
    } else {
        rest = inset(canvas.paragraph(rest, &title, look.strong()), 0, 1, 0, 0);
    }
    canvas.paragraph(rest, &look.say(panel.words.clone()), look.text());
    let spots = [
        inset(inside, 0, inside.height.saturating_sub(4), 0, 1),
        last_row(inside),
    ];
    for ((key, label), spot) in panel.buttons.iter().zip(spots) {
        canvas.button(
            spot,
            &look.say(*label),
            *key == Key::Enter,
            Target::Key(*key),
        );
    }
}

fn draw_scores(canvas: &mut Canvas, area: Rect, chart: &Chart) {
    let look = canvas.look;
    let inside = canvas.panel(area, "", false);
    let rest = canvas.text(
        inside,
        &format!("● {}  ", look.say(t::CHART_THIS_GAME)),
        look.ink(Hue::Teal).bold(),
    );
    if !chart.beside.is_empty() {
        canvas.text(
            rest,
            &format!("· {}", look.say(t::CHART_BEST_GAME)),
            look.ink(Hue::Yellow).bold(),
        );
    }
    chart::draw(canvas, inset(inside, 0, 2, 0, 0), chart);
}

impl Page for CoachPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(
            Msg::joined(t::COACH, self.played.config.game.title),
            self.played.id.map(|id| Msg::verbatim(format!("#{id}"))),
        )
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = vec![KeyHint::key(Key::Enter, t::HINT_COACH_NEXT)];
        if self.may_retry && self.slide().is_some() {
            hints.push(KeyHint::letter('r', t::HINT_RETRY));
        }
        hints.extend([
            KeyHint::group("←→", t::HINT_STEP),
            KeyHint::letter('q', t::HINT_BACK),
        ]);
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let drawn = self.display.draw(&self.view, frame, area, 0);
        if let Some(review) = &self.review
            && self.at == 0
            && review.scores.len() > 1
        {
            frame.region(
                drawn.board,
                &Chart {
                    values: &review.scores,
                    beside: &review.best_scores,
                },
                draw_scores,
            );
        }
        frame.region(drawn.aside, &(self.panel(), drawn.has_side), draw_panel);
    }

    /// In a small window, the words may not all fit above the board.
    fn help(&self) -> Vec<Msg> {
        vec![self.panel().words, t::HELP_COACH.into()]
    }

    fn swipe(&self) -> Swipe {
        Swipe::Opposite
    }
}

/// Reviews a stored match, or says why it cannot.
pub async fn open(ui: &mut Ui<'_>, id: MatchId) -> Flow<()> {
    let played = ui.arcade.records.replay(ui.me()?, id).await;
    let Some(played) = ui.attempt(played) else {
        return Ok(());
    };
    match Box::pin(show(ui, played)).await {
        Err(Exit::Stop(Stop::Refused(refusal))) => ui.complain(refusal.why),
        other => other?,
    }
    Ok(())
}

/// Returns when the player goes back.
pub async fn show(ui: &mut Ui<'_>, played: MatchReplay) -> Flow<()> {
    ui.look_away();
    let mut reviewing = ui.arcade.coach.review(ui.me()?, &played).await?;
    let mut page = CoachPage::new(played, ui)?;
    loop {
        if let Some(review) = reviewing.take() {
            page.take(review?);
        }
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let is_last = page.review.is_some() && page.at == page.slides.len();
        match (input, input.direction()) {
            _ if input.goes_back() || (input.confirms() && is_last) => return Ok(()),
            (_, Some(Direction::Left | Direction::Up)) | (Input::Wheel(Direction::Up), _) => {
                page.go_to(page.at.saturating_sub(1))
            }
            (_, Some(_)) | (Input::Wheel(_), _) => page.go_to(page.at + 1),
            _ if input.confirms() => page.go_to(page.at + 1),
            _ if input.letter() == Some('r')
                && let Some(slide) = page.slide() =>
            {
                let retry = ui
                    .arcade
                    .coach
                    .retry(ui.me()?, &page.played, slide.finding.step);
                if let Some(retry) = ui.attempt(retry) {
                    ui.announce(slide.finding.words.clone());
                    return Err(Exit::Called(
                        Box::pin(setup::begin_or_go_back(ui, &retry)).await?,
                    ));
                }
            }
            _ => {}
        }
    }
}
