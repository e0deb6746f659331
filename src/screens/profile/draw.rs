//! How a profile looks.

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;

use super::rivals::{self, Podium};
use super::{Profile, ProfilePart};
use crate::games::{Award, Element};
use crate::screens::chart::{self, Chart};
use crate::screens::element_chart::{self, ElementChart};
use crate::screens::list::Pick;
use crate::screens::portraits::{BADGE, draw_award};
use crate::screens::regions::list_panel;
use crate::service::{GameRecord, words};
use crate::term::{
    Canvas, Frame, Hue, Pixels, Target, centred, first_row, inset, shortened, spread, width,
};
use crate::text::{Msg, t};

const PANELS: Size = Size::new(80, 22);

/// What a panel needs to be chosen.
#[derive(Clone, Copy, Hash)]
struct Door {
    is_lit: bool,
    click: usize,
}

impl Door {
    /// A panel with words at either end of its title row. Returns its inside.
    fn panel(
        self,
        canvas: &mut Canvas,
        area: Rect,
        title: impl Into<Msg>,
        right: Option<Msg>,
    ) -> Rect {
        let look = canvas.look;
        let title = look.say(title);
        let inside = canvas.panel(
            area,
            &format!("{}{title}", if self.is_lit { "► " } else { "" }),
            self.is_lit,
        );
        let room = inset(area, width(&title) + 5, 0, 2, 0);
        if let Some(right) = right.map(|right| look.say(right))
            && width(&right) <= room.width
        {
            canvas.right(room, &right, look.strong());
        }
        canvas.clickable(area, Target::Item(self.click));
        inside
    }
}

fn count(done: usize, of: usize) -> Msg {
    t::GOAL_COUNT.with("done", done).with("of", of)
}

impl Profile {
    fn door(&self, part: ProfilePart) -> Door {
        let index = self
            .parts()
            .iter()
            .position(|own| *own == part)
            .unwrap_or(0);
        Door {
            is_lit: part == self.part(),
            click: self.list.click(index, Pick::Chosen),
        }
    }

    fn totals(&self) -> [Msg; 2] {
        let games: u32 = self
            .records
            .iter()
            .map(|record| record.wins + record.losses + record.draws)
            .sum();
        let wins: u32 = self.records.iter().map(|record| record.wins).sum();
        [
            t::PROFILE_GAMES.with("n", games),
            t::PROFILE_WINS.with("n", wins),
        ]
    }

    pub(super) fn badge_count(&self) -> Msg {
        count(
            self.awards
                .iter()
                .filter(|award| award.earned.is_some())
                .count(),
            self.awards.len(),
        )
    }

    pub(super) fn draw_all(&mut self, frame: &mut Frame, area: Rect) {
        self.shows_panels = area.width >= PANELS.width && area.height >= PANELS.height;
        if !self.shows_panels {
            return self.draw_as_list(frame, area);
        }
        let is_roomy = area.width >= 120 && area.height >= 34;
        let area = centred(
            area,
            if is_roomy {
                Size::new(120, 34)
            } else {
                Size::new(96, 26)
            },
        );
        let [top, rest] =
            Layout::vertical([Length(if area.height > 24 { 9 } else { 7 }), Fill(1)]).areas(area);
        let [name, ladder] =
            Layout::horizontal([Fill(1), Length((area.width * 5 / 8).max(57))]).areas(top);
        let [left, right] =
            Layout::horizontal([Fill(1), Length(if is_roomy { 75 } else { area.width / 2 })])
                .areas(rest);
        let badge_rows = if self.album.is_some() {
            6
        } else {
            right.height
        };
        let [badges, album] = Layout::vertical([Length(badge_rows), Fill(1)]).areas(right);

        frame.region(name, &(self.whose.name.as_str(), self.totals()), draw_name);
        self.draw_records(frame, left);
        if let Some(furthest) = self
            .ladders
            .iter()
            .min_by_key(|ladder| Reverse(ladder.beaten()))
        {
            frame.region(
                ladder,
                &(
                    self.door(ProfilePart::Rivals),
                    Podium {
                        ladder: furthest,
                        cursor: None,
                    },
                ),
                |canvas, area, (door, podium)| {
                    door.panel(
                        canvas,
                        area,
                        Msg::joined(t::RIVALS, podium.ladder.game.title),
                        Some(words::ladder(podium.ladder)),
                    );
                    rivals::draw_podium(canvas, inset(area, 1, 1, 1, 1), podium);
                },
            );
        }
        let mut awards = self.awards.clone();
        awards.sort_by_key(|award| (Reverse(award.earned), award.badge.tier));
        frame.region(
            badges,
            &(self.door(ProfilePart::Badges), awards, self.badge_count()),
            draw_badges,
        );
        if let Some(found) = &self.album {
            let chart = ElementChart {
                lit: found.iter().map(|(element, _)| *element).collect(),
                cursor: None,
                is_checklist: false,
            };
            frame.region(album, &(self.door(ProfilePart::Album), chart), draw_album);
        }
    }

    /// The rating with the longest history, over each game's best.
    fn draw_records(&self, frame: &mut Frame, mut area: Rect) {
        let mut door = self.door(ProfilePart::History);
        // The list of a small window has the cursor.
        door.is_lit &= self.shows_panels;
        if let Some(rated) = self
            .records
            .iter()
            .filter(|record| record.ratings.len() > 1)
            .max_by_key(|record| record.ratings.len())
        {
            let rows = area.height / 2;
            frame.region(
                Rect {
                    height: rows,
                    ..area
                },
                &(
                    Door {
                        is_lit: false,
                        ..door
                    },
                    rated,
                ),
                draw_rating,
            );
            area = inset(area, 0, rows, 0, 0);
        }
        frame.region(area, &(door, &self.records[..]), draw_bests);
    }

    fn draw_as_list(&mut self, frame: &mut Frame, area: Rect) {
        let beaten = self.ladders.iter().map(|ladder| ladder.beaten()).sum();
        let row = |part| match part {
            ProfilePart::History => (t::TAB_HISTORY, self.totals()[0].clone()),
            ProfilePart::Rivals => (
                t::RIVALS,
                count(
                    beaten,
                    self.ladders.iter().map(|ladder| ladder.rungs.len()).sum(),
                ),
            ),
            ProfilePart::Badges => (t::BADGES, self.badge_count()),
            ProfilePart::Album => (
                t::ALBUM,
                count(
                    self.album.as_ref().map_or(0, Vec::len),
                    Element::all().count(),
                ),
            ),
        };
        let rows = Vec::from_iter(self.parts().into_iter().map(row));
        let list_rows = crate::screens::list::rows_for(frame.look, rows.len()) + 2;
        let name_rows = if area.height >= list_rows + 15 { 7 } else { 0 };
        let [name, list, rest] =
            Layout::vertical([Length(name_rows), Length(list_rows), Fill(1)]).areas(area);
        if name_rows > 0 {
            frame.region(name, &(self.whose.name.as_str(), self.totals()), draw_name);
        }
        let inside = list_panel(frame, list, Msg::verbatim(&self.whose.name), true);
        self.list.draw(
            frame,
            inside,
            rows.len(),
            true,
            |index| rows[index].clone(),
            |look, (label, value), columns| {
                spread(look.say(*label), look.say(value.clone()), columns)
            },
        );
        self.draw_records(frame, rest);
    }
}

fn draw_name(canvas: &mut Canvas, area: Rect, (name, totals): &(&str, [Msg; 2])) {
    let look = canvas.look;
    let style = canvas.sky(Pixels::from(area).inset(1, 0, 1, 1), Hue::Purple);
    canvas.headline(
        Pixels::from(inset(area, 1, 0, 1, 3)).inset(0, 2, 0, 0),
        name,
        look.tint(Hue::Yellow),
    );
    for (total, row) in totals
        .iter()
        .zip(inset(area, 2, area.height - 3, 2, 1).rows())
    {
        if look.rich() {
            canvas.caption(row.into(), &look.say(total.clone()));
        } else {
            canvas.centre(row, &look.say(total.clone()), style);
        }
    }
}

fn draw_rating(canvas: &mut Canvas, area: Rect, (door, record): &(Door, &GameRecord)) {
    let [first, .., last] = record.ratings[..] else {
        return;
    };
    let now = format!(
        "{last} {}{}",
        if last < first { '▼' } else { '▲' },
        last.abs_diff(first)
    );
    let inside = door.panel(
        canvas,
        area,
        Msg::joined(t::BY_RATING, record.game.title),
        Some(Msg::verbatim(now)),
    );
    chart::draw(
        canvas,
        inside,
        &Chart {
            values: &record.ratings,
            beside: &[],
        },
    );
}

fn draw_bests(canvas: &mut Canvas, area: Rect, (door, records): &(Door, &[GameRecord])) {
    let look = canvas.look;
    let inside = door.panel(canvas, area, t::PROFILE_BESTS, None);
    if records.is_empty() {
        canvas.paragraph(inside, &look.say(t::HISTORY_EMPTY), look.dim());
    }
    let mut records = Vec::from_iter(*records);
    records.sort_by_key(|record| record.bests.is_empty());
    for (record, row) in records.into_iter().zip(inside.rows()) {
        let title =
            Span::styled("■ ", look.ink(record.game.hue)) + Span::raw(look.say(record.game.title));
        let best = match record.bests.iter().min_by_key(|(_, row)| row.rank) {
            Some((board, row)) => Span::styled(
                format!(
                    "{} #{}",
                    words::ranked_value(&board.ranking, row, look.lang),
                    row.rank
                ),
                look.ink(Hue::Teal).bold(),
            ),
            None => Span::styled(look.say(t::PROFILE_WINS.with("n", record.wins)), look.dim()),
        };
        canvas.render(row, spread(title, best, row.width));
    }
}

/// The latest come first, and then the easiest of those still to be earned.
fn draw_badges(canvas: &mut Canvas, area: Rect, (door, awards, count): &(Door, Vec<Award>, Msg)) {
    let look = canvas.look;
    let inside = door.panel(canvas, area, t::BADGES, Some(count.clone()));
    if !look.draws_pixels() {
        for (award, row) in awards.iter().zip(inside.rows()) {
            canvas.render(row, super::badges::line(look, award, row.width));
        }
        return;
    }
    let across = (inside.width + 1) / (BADGE + 1);
    let pitch = (inside.width + 1) / across.max(1);
    let spots = (0..(inside.height + 1) / 5).flat_map(|y| {
        (0..across).map(move |x| {
            Pixels::new(
                inside.x + x * pitch,
                2 * inside.y + 10 * y,
                pitch - 1,
                BADGE,
            )
        })
    });
    for (award, spot) in awards.iter().zip(spots) {
        draw_award(canvas, spot, award);
    }
}

/// Its title stands in the gap at the top of the table.
fn draw_album(canvas: &mut Canvas, area: Rect, (door, chart): &(Door, ElementChart)) {
    let look = canvas.look;
    element_chart::draw(canvas, area, chart);
    let gap = element_chart::room_for_a_title(area);
    let title = format!(
        "{}{}",
        if door.is_lit { "► " } else { "" },
        look.say(t::ALBUM)
    );
    let style = if door.is_lit {
        look.ink(Hue::Yellow)
    } else {
        look.dim()
    };
    canvas.centre(first_row(gap), shortened(&title, gap.width), style.bold());
    canvas.centre(
        inset(gap, 0, 1, 0, 1),
        &look.say(count(chart.lit.len(), Element::all().count())),
        look.strong(),
    );
    canvas.clickable(area, Target::Item(door.click));
}
