//! Today's puzzles, each beside its leaderboard.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::chrome::{Heading, Tab};
use super::list::{List, Pick, list_panel};
use super::standings::Standings;
use super::{Flow, Page, Route, Ui, account, table};
use crate::games::Listing;
use crate::lobby::TableHandle;
use crate::service::{Progress, Puzzle, Visitor, words};
use crate::term::{Canvas, Hue, Key, KeyHint, centred, inset};
use crate::text::{Code, Msg, t};

pub struct Puzzles {
    puzzles: Vec<Puzzle>,
    list: List,
    standings: Standings,
}

impl Puzzles {
    pub async fn open(ui: &mut Ui<'_>) -> Flow<Self> {
        let (puzzles, mut list) = (ui.visitor.puzzles().await?, List::default());
        if puzzles.is_empty() {
            return Err(Code::NotFound.because(t::NO_PUZZLES).into());
        }
        list.selected = puzzles
            .iter()
            .position(|puzzle| Some(puzzle.board.game) == ui.game)
            .unwrap_or(0);
        Ok(Self {
            puzzles,
            list,
            standings: Standings::default(),
        })
    }

    fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.list.selected]
    }
}

impl Page for Puzzles {
    fn heading(&self) -> Heading {
        Heading::Bar(t::TODAYS_PUZZLES.into(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let enter = if self.puzzle().progress == Progress::Finished {
            t::HINT_LEADERBOARD
        } else {
            t::HINT_PLAY
        };
        vec![
            KeyHint::key(Key::Enter, enter),
            KeyHint::group("↑↓", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let (look, area, count) = (
            canvas.look,
            centred(inset(area, 0, 0, 0, 1), Size::new(96, 26)),
            self.puzzles.len() as u16,
        );
        let [main, side] = match area.width {
            70.. => Layout::horizontal([Fill(4), Fill(3)]).areas(area),
            _ => Layout::vertical([Length(count + 5), Fill(1)]).areas(area),
        };
        let inside = list_panel(canvas, main, t::DAILY_PUZZLE, true);
        let [rows, picture, note] =
            Layout::vertical([Length(count), Fill(1), Length(3)]).areas(inside);
        let puzzles = &self.puzzles;
        self.list.draw(
            canvas,
            rows,
            puzzles.len(),
            true,
            |canvas, index, room, over| {
                let puzzle = &puzzles[index];
                let hue = [Hue::Grey, Hue::Orange, Hue::Green][puzzle.progress as usize];
                let room = canvas.right(
                    room,
                    &look.say(words::progress(puzzle)),
                    look.ink(hue).patch(over),
                );
                canvas.text(
                    room,
                    &look.say(puzzle.board.game.title),
                    look.text().patch(over),
                );
            },
        );
        let (puzzle, note) = (self.puzzle(), inset(note, 2, 0, 1, 0));
        if picture.height >= 9 {
            (puzzle.board.game.poster)(canvas, centred(picture, Size::new(22, 8)));
        }
        if let Some(streak) = words::streak(puzzle) {
            canvas.text(
                note,
                &format!("♦ {}", look.say(streak)),
                look.ink(Hue::Orange).bold(),
            );
        }
        canvas.paragraph(
            inset(note, 0, 1, 0, 0),
            &look.say(if visitor.account.guest {
                t::DAILY_FOR_GUESTS
            } else {
                t::DAILY_EXPLAINED
            }),
            look.dim(),
        );
        let inside = list_panel(
            canvas,
            side,
            Msg::joined(t::PERIOD_DAY, puzzle.board.game.title),
            false,
        );
        self.standings.draw(canvas, inside, visitor);
    }

    fn help(&self) -> Vec<Msg> {
        vec![
            t::HELP_DAILY_SCREEN.into(),
            self.puzzle().board.game.rules.into(),
        ]
    }
}

/// Today's try, after signing in if need be. `None` if the player backs out.
pub async fn begin(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    game: &'static Listing,
) -> Flow<Option<TableHandle>> {
    if ui.visitor.account.guest && game.is_solo() && !account::require(ui, under, false).await? {
        return Ok(None);
    }
    ui.game = Some(game);
    Ok(Some(ui.visitor.play_daily(game, ui.input_mode()).await?))
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    let mut page = Puzzles::open(ui).await?;
    loop {
        let board = page.puzzle().board.clone();
        if ui.visitor.dated(board.clone(), true) != board {
            // Midnight has passed.
            return Ok(Route::Daily);
        }
        page.standings.update(ui, board, 20).await;
        let Some(input) = ui.next(&mut page).await? else {
            continue;
        };
        let before = page.list.selected;
        let pick = page.list.input_round(page.puzzles.len(), input);
        let (board, finished) = (
            page.puzzle().board.clone(),
            page.puzzle().progress == Progress::Finished,
        );
        ui.game = Some(board.game);
        match pick {
            // There is only one try, so a first click only shows the puzzle.
            Pick::Chosen if page.list.selected != before => {}
            Pick::Chosen if finished => {
                ui.board = Some(board);
                return Ok(Route::Tab(Tab::Leaderboards));
            }
            Pick::Chosen => {
                if let Some(handle) = begin(ui, &mut page, board.game).await? {
                    Box::pin(table::sit(ui, handle)).await?;
                }
                return Ok(Route::Daily);
            }
            _ if input.goes_back() => return Ok(Route::Back),
            _ => {}
        }
    }
}
