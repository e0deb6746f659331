//! Today's puzzles, each beside its leaderboard.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;

use super::leaders::Leaders;
use super::list::{List, Pick, rows_for};
use super::regions::{is_wide, list_panel, paragraph, poster};
use super::{Flow, Heading, Page, Route, Tab, Ui, account, next_input, table};
use crate::games::Listing;
use crate::service::{Leaderboard, Progress, Puzzle, Visitor, words};
use crate::table::TableHandle;
use crate::term::{Frame, Hue, Key, KeyHint, centred, first_row, inset, spread};
use crate::text::{Code, Msg, t};

pub struct DailyPage {
    puzzles: Vec<Puzzle>,
    list: List,
    leaders: Leaders,
    /// Once a puzzle is finished, its leaderboard is that of the player's class.
    class: Option<String>,
}

impl DailyPage {
    pub async fn open(ui: &mut Ui<'_>) -> Flow<Self> {
        let puzzles = ui.arcade.puzzles.todays(ui.me()?).await?;
        let first = puzzles
            .first()
            .ok_or(Code::NotFound.because(t::NO_PUZZLES))?;
        let played_last = |puzzle: &Puzzle| Some(puzzle.board.game) == ui.game;
        let mut list = List::default();
        list.selected = puzzles.iter().position(played_last).unwrap_or(0);
        Ok(Self {
            leaders: Leaders::new(ui, first.board.clone()),
            puzzles,
            list,
            class: None,
        })
    }

    fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.list.selected]
    }
}

impl Page for DailyPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(t::TODAYS_PUZZLES.into(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let enter = match self.puzzle().progress {
            Progress::Finished => t::HINT_LEADERBOARD,
            _ => t::HINT_PLAY,
        };
        vec![
            KeyHint::key(Key::Enter, enter),
            KeyHint::group("↑↓", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let look = frame.look;
        let area = centred(inset(area, 0, 1, 0, 0), Size::new(96, 26));
        let count = rows_for(look, self.puzzles.len());
        let [main, side] = if is_wide(area) {
            Layout::horizontal([Fill(4), Fill(3)]).areas(area)
        } else {
            Layout::vertical([Length(count + 5), Fill(1)]).areas(area)
        };
        let inside = list_panel(frame, main, t::DAILY_PUZZLE, true);
        let [rows, picture, note] =
            Layout::vertical([Length(count), Fill(1), Length(3)]).areas(inside);
        self.list.draw(
            frame,
            rows,
            self.puzzles.len(),
            true,
            |index| &self.puzzles[index],
            |look, puzzle, columns| {
                let hue = [Hue::Grey, Hue::Orange, Hue::Green][puzzle.progress as usize];
                let progress = Span::styled(look.say(words::progress(puzzle)), look.ink(hue));
                spread(look.say(puzzle.board.game.title), progress, columns)
            },
        );
        let game = self.puzzle().board.game;
        if picture.height >= 9 {
            poster(frame, picture, game);
        }
        let note = inset(note, 2, 0, 1, 0);
        if let Some(streak) = words::streak(self.puzzle()) {
            paragraph(
                frame,
                first_row(note),
                Msg::spaced("♦", streak),
                look.ink(Hue::Orange).bold(),
            );
        }
        let about = if visitor.account.guest {
            t::DAILY_FOR_GUESTS
        } else {
            t::DAILY_EXPLAINED
        };
        paragraph(frame, inset(note, 0, 1, 0, 0), about, look.dim());
        let whose = self
            .class
            .as_ref()
            .map_or(t::PERIOD_DAY.into(), Msg::verbatim);
        let inside = list_panel(frame, side, Msg::joined(whose, game.title), false);
        self.leaders.draw(frame, inside);
    }

    fn help(&self) -> Vec<Msg> {
        let rules = self.puzzle().board.game.rules;
        vec![t::HELP_DAILY_SCREEN.into(), rules.into()]
    }
}

/// Today's try, after signing in if need be. `None` if the player backs out.
pub async fn begin(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    game: &'static Listing,
) -> Flow<Option<TableHandle>> {
    if ui.visitor.account.guest && game.has_daily && !account::require(ui, under).await? {
        return Ok(None);
    }
    ui.game = Some(game);
    let handle = ui.arcade.puzzles.play(ui.me()?, game, ui.mode()).await?;
    Ok(Some(handle))
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    let mut page = DailyPage::open(ui).await?;
    loop {
        let board = page.puzzle().board.clone();
        if ui.arcade.puzzles.dated(board.clone(), true) != board {
            // Midnight has passed.
            return Ok(Route::Daily);
        }
        let class = ui.visitor.account.classes.last().copied();
        page.class = match page.puzzle().progress {
            Progress::Finished => ui.arcade.classes.name_of(class),
            _ => None,
        };
        page.leaders
            .update(
                ui,
                Leaderboard {
                    class: page.class.clone(),
                    ..board.clone()
                },
                20,
            )
            .await?;
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let pick = page.list.input_wrapping(page.puzzles.len(), input);
        ui.game = Some(page.puzzle().board.game);
        match pick {
            // There is only one try, so a first click only shows the puzzle.
            Pick::Chosen if page.puzzle().board != board => {}
            Pick::Chosen if page.puzzle().progress == Progress::Finished => {
                ui.board = Some(board);
                return Ok(Route::Tab(Tab::Leaderboards));
            }
            Pick::Chosen => {
                if let Some(handle) = begin(ui, &mut page, board.game).await? {
                    Box::pin(table::show(ui, Box::new(handle))).await?;
                }
                return Ok(Route::Daily);
            }
            _ if input.goes_back() => return Ok(Route::Back),
            _ => {}
        }
    }
}
