//! Every badge, earned or not, with how the chosen one is earned.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::Profile;
use crate::games::{Award, Badge};
use crate::lobby::Rival;
use crate::screens::list::{CLICKS_PER_LIST, List};
use crate::screens::portraits::{BADGE, draw_award};
use crate::screens::regions::{is_wide, panel};
use crate::screens::{Exit, Flow, Heading, Page, Route, Tab, Ui, next_input};
use crate::service::{Visitor, words};
use crate::term::{
    Canvas, Direction, Frame, Hue, Input, Key, KeyHint, Look, Pixels, Target, centred, inset,
    last_row, spread, width,
};
use crate::text::{Msg, t};

/// A badge with the gap around it.
const CELL: Size = Size::new(BADGE + 2, 5);
/// Clicks on the pictures count from here, clear of the list's.
const PICTURES: usize = CLICKS_PER_LIST;

pub struct BadgesPage<'a> {
    profile: &'a Profile,
    /// Its cursor is the page's, and it is what is shown where there are no pictures.
    list: List,
    /// Of the pictures, as they were last laid out.
    across: usize,
    top_row: usize,
}

pub fn line<'a>(look: Look, award: &Award, columns: u16) -> Line<'a> {
    let (mark, style) = if award.earned.is_some() {
        ("√ ", look.strong())
    } else {
        ("· ", look.dim())
    };
    spread(
        Span::styled(format!("{mark}{}", look.say(award.badge.title)), style),
        "",
        columns,
    )
}

impl<'a> BadgesPage<'a> {
    pub fn new(profile: &'a Profile, first: Option<&Badge>) -> Self {
        let mut list = List::default();
        list.selected = profile
            .awards
            .iter()
            .position(|award| first.is_some_and(|first| first.id == award.badge.id))
            .unwrap_or(0);
        Self {
            profile,
            list,
            across: 1,
            top_row: 0,
        }
    }

    fn award(&self) -> &'a Award {
        &self.profile.awards[self.list.selected]
    }

    pub async fn show(mut self, ui: &mut Ui<'_>) -> Flow<()> {
        let count = self.profile.awards.len();
        loop {
            let Some(input) = next_input(ui, &mut self).await? else {
                continue;
            };
            let at = self.list.selected;
            self.list.selected = match (input, input.direction()) {
                _ if input.goes_back() => return Ok(()),
                _ if input.confirms() => {
                    let Some(game) = self.award().game else {
                        return Err(Exit::Called(Route::Tab(Tab::Play)));
                    };
                    let rival = game
                        .levels
                        .first()
                        .map_or(Rival::Nobody, |level| Rival::Bot(*level));
                    ui.game = Some(game);
                    return Err(Exit::Called(Route::Setup(game, rival)));
                }
                _ if let Some(picture) =
                    input.clicked().and_then(|item| item.checked_sub(PICTURES)) =>
                {
                    picture
                }
                (_, Some(Direction::Left)) => at.saturating_sub(1),
                (_, Some(Direction::Right)) => at + 1,
                (_, Some(Direction::Up)) | (Input::Wheel(Direction::Up), _) => {
                    at.checked_sub(self.across).unwrap_or(at)
                }
                (_, Some(Direction::Down)) | (Input::Wheel(_), _) => at + self.across,
                _ => {
                    self.list.input(count, input);
                    self.list.selected
                }
            }
            .min(count - 1);
        }
    }

    fn draw_pictures(&mut self, frame: &mut Frame, area: Rect) {
        let awards = &self.profile.awards;
        self.across = usize::from(area.width / CELL.width).max(1);
        let rows = usize::from(area.height / CELL.height).max(1);
        let row = self.list.selected / self.across;
        self.top_row = self.top_row.clamp((row + 1).saturating_sub(rows), row);
        let grid = centred(
            area,
            Size::new(self.across as u16 * CELL.width, rows as u16 * CELL.height),
        );
        let shown = awards
            .iter()
            .enumerate()
            .skip(self.top_row * self.across)
            .take(rows * self.across);
        for ((index, award), place) in shown.zip(0..) {
            let across = self.across as u16;
            let cell = Rect::new(
                grid.x + place % across * CELL.width,
                grid.y + place / across * CELL.height,
                CELL.width,
                CELL.height,
            );
            frame.region(
                cell,
                &(award, index, index == self.list.selected),
                |canvas, cell, (award, index, is_chosen)| {
                    let spot = Pixels::from(cell).inset(1, 1, 1, 1);
                    if *is_chosen {
                        canvas.ring(spot, canvas.look.stark());
                    }
                    draw_award(canvas, spot, award);
                    canvas.clickable(cell, Target::Item(PICTURES + index));
                },
            );
        }
        let has_more = [
            self.top_row > 0,
            (self.top_row + rows) * self.across < awards.len(),
        ];
        frame.region(
            Rect::new(area.right(), area.y, 1, area.height),
            &has_more,
            |canvas, edge, [above, below]| {
                if *above {
                    canvas.text(edge, "▲", canvas.look.dim());
                }
                if *below {
                    canvas.text(last_row(edge), "▼", canvas.look.dim());
                }
            },
        );
    }
}

fn draw_detail(canvas: &mut Canvas, area: Rect, (award, state): &(&Award, Msg)) {
    let look = canvas.look;
    let title = look.say(award.badge.title);
    let state = look.say(state.clone());
    let style = if award.earned.is_some() {
        look.ink(Hue::Green)
    } else {
        look.dim()
    };
    let rest = canvas.text(area, &title, look.ink(Hue::Yellow).bold());
    let below = canvas.paragraph(
        inset(area, 0, 1, 0, 0),
        &look.say(award.badge.how),
        look.text(),
    );
    if width(&state) < rest.width {
        canvas.right(rest, &state, style);
    } else {
        canvas.text(below, &state, style);
    }
}

impl Page for BadgesPage<'_> {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(
            Msg::joined(t::BADGES, &self.profile.whose.name),
            Some(self.profile.badge_count()),
        )
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::key(Key::Enter, t::HINT_PLAY),
            KeyHint::group("←↑↓→", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let area = centred(area, Size::new(96, 33));
        let [all, detail] =
            Layout::vertical([Fill(1), Length(if is_wide(area) { 5 } else { 6 })]).areas(area);
        let inside = panel(frame, all, None, false);
        if frame.look.draws_pixels() {
            self.draw_pictures(frame, inside);
        } else {
            self.across = 1;
            let awards = &self.profile.awards;
            self.list.draw(
                frame,
                inset(all, 1, 1, 1, 1),
                awards.len(),
                true,
                |index| &awards[index],
                |look, award, columns| line(look, award, columns),
            );
        }
        let award = self.award();
        let state = words::award(
            award,
            award.earned.map(|earned| visitor.arcade.when(earned.at)),
        );
        let inside = panel(frame, detail, None, false);
        frame.region(inside, &(award, state), draw_detail);
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_FAIR.into()]
    }
}
