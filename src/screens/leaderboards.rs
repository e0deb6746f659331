//! The leaderboards tab.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::chrome::{Heading, Tab, tab_input, tab_key_hints};
use super::list::{List, Pick, Row, list_panel, turned, when_empty};
use super::standings::Standings;
use super::{Flow, Page, Route, Ui};
use crate::games::{Listing, Ranking};
use crate::model::{Period, Word};
use crate::service::{Visitor, words};
use crate::store::Leaderboard;
use crate::term::{Canvas, Direction, Key, KeyHint, centred, inset};
use crate::text::{Msg, t};

#[derive(Clone, Copy)]
enum Filter {
    Game,
    Variant,
    Ranking,
    Period,
    Class,
}

pub struct Leaderboards {
    board: Leaderboard,
    standings: Standings,
    /// The classes that it can be narrowed to, after `None` for everyone.
    classes: Vec<Option<String>>,
    filters: List,
    lines: List,
    on_lines: bool,
}

fn first_board(game: &'static Listing) -> Leaderboard {
    Leaderboard::featured(game, &game.usual_options())
}

impl Leaderboards {
    pub async fn open(ui: &mut Ui<'_>) -> Self {
        let game = ui.game.unwrap_or_else(|| ui.visitor.arcade.games()[0]);
        let board = ui
            .board
            .clone()
            .filter(|board| ui.game.is_none_or(|game| game == board.game))
            .unwrap_or_else(|| first_board(game));
        let mut classes = ui.visitor.arcade.classes();
        classes.sort_by_key(|class| Some(class.id) != ui.visitor.account.class);
        let classes = [None]
            .into_iter()
            .chain(classes.into_iter().map(|class| Some(class.name)))
            .collect();
        let mut page = Self {
            board,
            classes,
            standings: Standings::default(),
            filters: List::numbered(0),
            lines: List::numbered(1),
            on_lines: false,
        };
        page.catch_up(ui).await;
        page
    }

    async fn catch_up(&mut self, ui: &mut Ui<'_>) {
        self.board = ui
            .visitor
            .dated(self.board.clone(), self.board.day.is_some());
        (ui.game, ui.board) = (Some(self.board.game), Some(self.board.clone()));
        self.standings.update(ui, self.board.clone(), 100).await;
        self.on_lines &= !self.standings.lines.is_empty();
    }

    fn filters(&self) -> Vec<(Filter, Row)> {
        let Leaderboard {
            game,
            options,
            ranking,
            day,
            class,
            ..
        } = &self.board;
        let mut rows = vec![(Filter::Game, Row::setting(t::FILTER_GAME, game.title))];
        rows.extend(
            game.variant_options()
                .filter(|_| day.is_none())
                .map(|option| {
                    (
                        Filter::Variant,
                        Row::setting(option.label, option.show_in(&options)),
                    )
                }),
        );
        rows.extend(
            (game.rankings.len() > 1)
                .then(|| (Filter::Ranking, Row::setting(t::FILTER_BY, ranking.label))),
        );
        rows.push((
            Filter::Period,
            Row::setting(t::FILTER_PERIOD, words::period(&self.board)),
        ));
        let whose = class.as_ref().map_or(t::EVERYONE.into(), Msg::verbatim);
        rows.extend(
            (self.classes.len() > 1).then(|| (Filter::Class, Row::setting(t::FILTER_CLASS, whose))),
        );
        rows
    }

    fn turn(&mut self, direction: Direction, visitor: &Visitor) {
        let filter = self.filters()[self.filters.selected].0;
        let board = &mut self.board;
        match filter {
            Filter::Game => {
                let next = first_board(turned(&visitor.arcade.games(), &board.game, direction));
                let daily = board.day.is_some() && next.game.is_solo();
                *board = visitor.dated(
                    Leaderboard {
                        period: board.period,
                        class: board.class.take(),
                        ..next
                    },
                    daily,
                );
            }
            Filter::Class => board.class = turned(&self.classes, &board.class, direction),
            Filter::Variant => {
                board.options = turned(&board.game.variants(), &board.options, direction)
            }
            Filter::Ranking => {
                let mut rankings = board.game.rankings.to_vec();
                rankings.retain(|ranking| board.day.is_none() || *ranking != Ranking::AVERAGE);
                board.ranking = turned(&rankings, &board.ranking, direction)
            }
            Filter::Period => {
                let daily = board.game.is_solo().then_some((Period::All, true));
                let periods: Vec<_> = Period::all()
                    .map(|period| (period, false))
                    .chain(daily)
                    .collect();
                let (period, daily) =
                    turned(&periods, &(board.period, board.day.is_some()), direction);
                *board = visitor.dated(
                    Leaderboard {
                        period,
                        ..board.clone()
                    },
                    daily,
                );
                // Today's puzzle has no options, so the row may have moved.
                let rows = self.filters();
                self.filters.selected = rows
                    .iter()
                    .position(|(filter, _)| matches!(filter, Filter::Period))
                    .unwrap_or(0);
            }
        }
    }
}

impl Page for Leaderboards {
    fn heading(&self) -> Heading {
        Heading::Tab(Tab::Leaderboards)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut key_hints = match self.on_lines {
            true => vec![
                KeyHint::key(Key::Enter, t::HINT_REPLAY),
                KeyHint::letter('p', t::HINT_PROFILE),
            ],
            false => vec![KeyHint::group("←→", t::HINT_CHANGE)],
        };
        key_hints.push(KeyHint::group("↑↓", t::HINT_CHOOSE));
        key_hints.extend(tab_key_hints(Tab::Leaderboards));
        key_hints
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let rows: Vec<_> = self.filters().into_iter().map(|(_, row)| row).collect();
        let (area, filter_rows) = (inset(area, 0, 0, 0, 1), rows.len() as u16 + 2);
        let [side, main] = match area.width {
            70.. => Layout::horizontal([Length(36), Fill(1)]).areas(area),
            _ => Layout::vertical([Length(filter_rows), Fill(1)]).areas(area),
        };
        let inside = list_panel(canvas, side, t::TAB_LEADERBOARDS, !self.on_lines);
        self.filters
            .draw_rows(canvas, inside, &rows, !self.on_lines);
        if inside.height >= 14 {
            (self.board.game.poster)(canvas, centred(inset(inside, 0, 6, 0, 0), (22, 8).into()));
        }

        let title = Msg::joined(self.board.game.title, self.board.ranking.label);
        let (mut inside, standings) = (
            list_panel(canvas, main, title, self.on_lines),
            &self.standings,
        );
        if standings.lines.is_empty() {
            when_empty(canvas, inside, words::empty_board(&self.board.ranking));
        }
        let own = standings
            .lines
            .iter()
            .skip(inside.height.into())
            .find(|line| line.account == visitor.account.id);
        if let Some((own, row)) = own.zip(inside.rows().next_back()) {
            standings.draw_line(canvas, own, inset(row, 2, 0, 1, 0), Style::new(), visitor);
            inside = inset(inside, 0, 0, 0, 2);
        }
        self.lines.draw(
            canvas,
            inside,
            standings.lines.len(),
            self.on_lines,
            |canvas, index, room, over| {
                standings.draw_line(canvas, &standings.lines[index], room, over, visitor);
            },
        );
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_LEADERBOARDS.into()]
    }
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    let mut page = Leaderboards::open(ui).await;
    loop {
        page.catch_up(ui).await;
        let Some(input) = ui.next(&mut page).await? else {
            continue;
        };
        page.on_lines =
            page.lines.was_clicked(input) || (page.on_lines && !page.filters.was_clicked(input));
        let pick = match page.on_lines {
            true => page.lines.input(page.standings.lines.len(), input),
            false => page.filters.input(page.filters().len(), input),
        };
        match (
            page.standings
                .lines
                .get(page.lines.selected)
                .filter(|_| page.on_lines),
            pick,
        ) {
            (Some(line), Pick::Chosen) => {
                let rerun = ui.visitor.replay(line.earned_in).await;
                if let Some(rerun) = ui.attempt(rerun) {
                    return Ok(Route::Replay(Box::new(rerun)));
                }
            }
            (Some(line), _) if input.letter() == Some('p') => {
                let account = ui.visitor.whose(Some(&line.name)).await;
                if let Some(account) = ui.attempt(account) {
                    return Ok(Route::Profile(Box::new(account)));
                }
            }
            (Some(_), Pick::Past(Direction::Up | Direction::Left)) => page.on_lines = false,
            (None, Pick::Past(Direction::Down)) => page.on_lines = true,
            (None, pick) if pick == Pick::Chosen || pick.turn().is_some() => {
                page.turn(pick.turn().unwrap_or(Direction::Right), ui.visitor)
            }
            _ => {
                if let Some(place) = tab_input(ui, &mut page, input).await? {
                    return Ok(place);
                }
            }
        }
    }
}
