//! The leaderboards tab.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::leaders::{Leaders, draw_placings, placing_line};
use super::list::{Panes, Pick, Row, turned};
use super::regions::{POSTER, is_wide, list_panel, poster, when_empty};
use super::tabs::{tab_input, tab_key_hints};
use super::{Flow, Heading, Page, Route, Tab, Ui, next_input, replay};
use crate::games::{self, Listing, Opt, Ranking};
use crate::model::{Period, Word};
use crate::service::{Arcade, Leaderboard, Visitor, words};
use crate::term::{Direction, Frame, Key, KeyHint, inset};
use crate::text::{Msg, t};

#[derive(Clone, Copy)]
enum Filter {
    Game,
    /// Alone or against a rival.
    Form,
    Variant(&'static Opt),
    Ranking,
    Period,
    Class,
}

pub struct Leaderboards {
    board: Leaderboard,
    leaders: Leaders,
    /// The classes that it can be narrowed to, after `None` for everyone.
    classes: Vec<Option<String>>,
    /// The filters and the rows.
    panes: Panes,
}

impl Leaderboards {
    pub fn new(ui: &Ui) -> Self {
        let board = match &ui.board {
            Some(board) if ui.game.is_none_or(|game| game == board.game) => board.clone(),
            _ => Leaderboard::usual(ui.game.unwrap_or_else(|| ui.arcade.games()[0])),
        };
        let mut all = ui.arcade.classes.all();
        all.sort_by_key(|class| !ui.visitor.account.is_in(class.id));
        let mut classes = vec![None];
        classes.extend(all.into_iter().map(|class| Some(class.name)));
        Self {
            leaders: Leaders::new(ui, board.clone()),
            board,
            classes,
            panes: Panes::new(),
        }
    }

    pub async fn catch_up(&mut self, ui: &mut Ui<'_>) -> Flow<()> {
        let daily = self.board.day.is_some();
        self.board = ui.arcade.puzzles.dated(self.board.clone(), daily);
        ui.game = Some(self.board.game);
        ui.board = Some(self.board.clone());
        self.leaders.update(ui, self.board.clone(), 100).await?;
        self.panes.on_right &= !self.leaders.rows.is_empty();
        Ok(())
    }

    fn forms(&self) -> Vec<&'static Listing> {
        games::find(self.board.game.id)
            .into_iter()
            .flat_map(Listing::forms)
            .collect()
    }

    fn filters(&self) -> Vec<Filter> {
        let game = self.board.game;
        let mut filters = vec![Filter::Game];
        if self.forms().len() > 1 {
            filters.push(Filter::Form);
        }
        if self.board.day.is_none() {
            filters.extend(
                game.variant_options()
                    .filter(|option| !option.is_fixed())
                    .map(Filter::Variant),
            );
        }
        if game.rankings.len() > 1 {
            filters.push(Filter::Ranking);
        }
        filters.push(Filter::Period);
        if self.classes.len() > 1 {
            filters.push(Filter::Class);
        }
        filters
    }

    fn row(&self, filter: Filter) -> Row {
        let board = &self.board;
        match filter {
            Filter::Game => Row::setting(t::FILTER_GAME, board.game.title),
            Filter::Form => {
                Row::setting(t::OPTION_MODE, t::PLAYERS.with("n", board.game.seats.len()))
            }
            Filter::Variant(option) => Row::setting(option.label, option.show_in(&board.options)),
            Filter::Ranking => Row::setting(t::FILTER_BY, board.ranking.label),
            Filter::Period => Row::setting(t::FILTER_PERIOD, words::period(board)),
            Filter::Class => match &board.class {
                Some(class) => Row::setting(t::FILTER_CLASS, Msg::verbatim(class)),
                None => Row::setting(t::FILTER_CLASS, t::EVERYONE),
            },
        }
    }

    fn turn(&mut self, direction: Direction, arcade: &Arcade) {
        let filter = self.filters()[self.panes.left.selected];
        let mut board = self.board.clone();
        let mut daily = board.day.is_some();
        match filter {
            Filter::Game | Filter::Form => {
                let other_form = self
                    .forms()
                    .into_iter()
                    .find(|form| form.seats != board.game.seats);
                board = Leaderboard::usual(match (filter, other_form) {
                    (Filter::Form, Some(form)) => form,
                    _ => turned(&arcade.games(), &board.game, direction),
                });
                board.period = self.board.period;
                board.class = self.board.class.take();
                daily &= board.game.has_daily;
            }
            Filter::Class => board.class = turned(&self.classes, &board.class, direction),
            Filter::Variant(_) => {
                board.options = turned(&board.game.variants(), &board.options, direction)
            }
            Filter::Ranking => {
                let mut rankings = board.game.rankings.to_vec();
                rankings.retain(|ranking| !daily || *ranking != Ranking::AVERAGE);
                board.ranking = turned(&rankings, &board.ranking, direction);
            }
            Filter::Period => {
                let mut periods: Vec<_> = Period::all().map(|period| (period, false)).collect();
                if board.game.has_daily {
                    periods.push((Period::All, true));
                }
                (board.period, daily) = turned(&periods, &(board.period, daily), direction);
            }
        }
        self.board = arcade.puzzles.dated(board, daily);
        if let Filter::Period = filter {
            // Today's puzzle has no options, so the row may have moved.
            let is_period = |filter: &Filter| matches!(filter, Filter::Period);
            self.panes.left.selected = self.filters().iter().position(is_period).unwrap_or(0);
        }
    }
}

impl Page for Leaderboards {
    fn heading(&self) -> Heading<'_> {
        Heading::Tab(Tab::Leaderboards)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = Vec::new();
        if self.panes.on_right {
            hints.push(KeyHint::key(Key::Enter, t::HINT_REPLAY));
            hints.push(KeyHint::letter('p', t::HINT_PROFILE));
        } else {
            hints.push(KeyHint::group("←→", t::HINT_CHANGE));
        }
        hints.push(KeyHint::group("↑↓", t::HINT_CHOOSE));
        tab_key_hints(hints, t::HINT_BACK)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let rows = Vec::from_iter(self.filters().into_iter().map(|filter| self.row(filter)));
        let Self { board, leaders, .. } = self;
        let on_rows = self.panes.on_right;
        let [side, main] = if is_wide(area) {
            Layout::horizontal([Length(36), Fill(1)]).areas(area)
        } else {
            Layout::vertical([Length(rows.len() as u16 + 2), Fill(1)]).areas(area)
        };
        let inside = list_panel(frame, side, t::TAB_LEADERBOARDS, !on_rows);
        self.panes.left.draw_rows(frame, inside, &rows, !on_rows);
        if inside.height >= POSTER.height + 7 {
            poster(
                frame,
                inset(inside, 0, inside.height - POSTER.height - 2, 0, 0),
                board.game,
            );
        }
        let title = Msg::joined(board.game.title, board.ranking.label);
        let mut inside = list_panel(frame, main, title, on_rows);
        if leaders.rows.is_empty() {
            return when_empty(frame, inside, words::empty_board(&board.ranking));
        }
        let own = leaders.own_row_after(inside.height.into());
        if let Some((own, last)) = own.zip(inside.rows().next_back()) {
            draw_placings(frame, inset(last, 2, 0, 1, 0), &[leaders.placing(own)]);
            inside = inset(inside, 0, 0, 0, 2);
        }
        let item = |index: usize| leaders.placing(&leaders.rows[index]);
        let list = &mut self.panes.right;
        list.draw(
            frame,
            inside,
            leaders.rows.len(),
            on_rows,
            item,
            placing_line,
        );
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_LEADERBOARDS.into()]
    }
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    let records = &ui.arcade.records;
    let mut page = Leaderboards::new(ui);
    loop {
        page.catch_up(ui).await?;
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let lengths = [page.filters().len(), page.leaders.rows.len()];
        let pick = page.panes.input(lengths, input);
        let mut row = None;
        if page.panes.on_right {
            row = page.leaders.rows.get(page.panes.right.selected);
        }
        let mut route = None;
        match (row, pick) {
            (Some(row), Pick::Chosen) => replay::open(ui, row.earned_in).await?,
            (Some(row), _) if input.letter() == Some('p') => {
                let account = records.whose(ui.me()?, Some(&row.name)).await;
                route = ui.attempt(account).map(Box::new).map(Route::Profile);
            }
            (Some(_), Pick::Past(Direction::Up | Direction::Left)) => page.panes.on_right = false,
            (None, Pick::Past(Direction::Down)) => page.panes.on_right = true,
            (None, Pick::Chosen) => page.turn(Direction::Right, ui.arcade),
            (None, pick) if let Some(direction) = pick.turn() => page.turn(direction, ui.arcade),
            _ => route = tab_input(ui, &mut page, input).await?,
        }
        if let Some(route) = route {
            return Ok(route);
        }
    }
}
