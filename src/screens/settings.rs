//! The settings tab: the account, and how the arcade looks, with a sample to judge it by.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};

use super::account::AccountAction;
use super::chrome::{Heading, Tab, tab_input, tab_key_hints};
use super::list::{List, Pick, Row, list_panel, turned};
use super::{Flow, Page, Ui};
use crate::model::{Depth, Lang, Prefs, Theme, Word};
use crate::service::Visitor;
use crate::term::{Canvas, Direction, Hue, Key, KeyHint, inset};
use crate::text::{Msg, Phrase, t};

#[derive(Clone, Copy)]
enum Item {
    Language,
    Theme,
    Colors,
    Glyphs,
    /// A setting that is on unless its field is set.
    Switch(Phrase, fn(&mut Prefs) -> &mut bool),
    Account(AccountAction),
}

const SETTINGS: [Item; 9] = [
    Item::Language,
    Item::Theme,
    Item::Colors,
    Item::Glyphs,
    Item::Switch(t::SETTING_ANIMATION, |prefs| &mut prefs.no_animation),
    Item::Switch(t::SETTING_BELL, |prefs| &mut prefs.no_bell),
    Item::Switch(t::SETTING_MOUSE, |prefs| &mut prefs.no_mouse),
    Item::Switch(t::SETTING_CHALLENGES, |prefs| &mut prefs.no_challenges),
    Item::Switch(t::SETTING_TALK, |prefs| &mut prefs.no_talk),
];

impl Item {
    fn all(visitor: &Visitor) -> Vec<Self> {
        SETTINGS
            .into_iter()
            .chain(
                AccountAction::offered(visitor)
                    .into_iter()
                    .map(Self::Account),
            )
            .collect()
    }

    fn row(self, visitor: &Visitor) -> Row {
        let mut prefs = visitor.account.prefs.clone();
        match self {
            Self::Language => Row::setting(t::SETTING_LANGUAGE, t::LANGUAGE_NAME),
            Self::Theme => Row::setting(
                t::SETTING_THEME,
                [
                    t::THEME_DARK,
                    t::THEME_LIGHT,
                    t::THEME_CONTRAST,
                    t::THEME_COLORBLIND,
                ][prefs.theme as usize],
            ),
            Self::Colors => {
                let names = [
                    t::DEPTH_MONO,
                    t::DEPTH_BASIC,
                    t::DEPTH_INDEXED,
                    t::DEPTH_FULL,
                ];
                Row::setting(
                    t::SETTING_COLORS,
                    prefs
                        .depth
                        .map_or(t::AUTOMATIC, |depth| names[depth as usize]),
                )
            }
            Self::Glyphs => Row::setting(
                t::SETTING_GLYPHS,
                prefs.ascii.map_or(t::AUTOMATIC, |ascii| {
                    if ascii {
                        t::GLYPHS_ASCII
                    } else {
                        t::GLYPHS_ALL
                    }
                }),
            ),
            Self::Switch(label, off) => {
                Row::setting(label, if *off(&mut prefs) { t::OFF } else { t::ON })
            }
            Self::Account(action) => Row::action(action.label(visitor)),
        }
    }

    fn turn(self, ui: &mut Ui, direction: Direction) {
        let mut prefs = ui.visitor.account.prefs.clone();
        match self {
            Self::Language => {
                prefs.lang = Some(turned(
                    &Lang::all().collect::<Vec<_>>(),
                    &ui.look().lang,
                    direction,
                ));
                ui.visitor.asked_lang = None;
            }
            Self::Theme => {
                prefs.theme = turned(&Theme::all().collect::<Vec<_>>(), &prefs.theme, direction)
            }
            Self::Colors => {
                prefs.depth = turned(
                    &[None]
                        .into_iter()
                        .chain(Depth::all().map(Some))
                        .collect::<Vec<_>>(),
                    &prefs.depth,
                    direction,
                )
            }
            Self::Glyphs => {
                prefs.ascii = turned(&[None, Some(true), Some(false)], &prefs.ascii, direction)
            }
            Self::Switch(_, off) => *off(&mut prefs) ^= true,
            Self::Account(_) => return,
        }
        ui.visitor.set_prefs(prefs);
    }
}

#[derive(Default)]
pub struct Settings(List);

/// Shows the colours and glyphs in use, so that the player can tell what their terminal can do.
fn sample(canvas: &mut Canvas, area: Rect) -> Rect {
    let (look, mut rest) = (canvas.look, area);
    for hue in Hue::ALL {
        rest = canvas.text(rest, " A ", look.fill(hue));
    }
    let band = Rect {
        height: area.height.saturating_sub(1).min(1),
        ..inset(area, 0, 1, area.width.saturating_sub(27), 0)
    };
    for (cell, step) in band.columns().zip(0..).filter(|_| look.rich()) {
        let color = if look.depth == Depth::Full {
            Color::Rgb(step * 9, 60, 255 - step * 9)
        } else {
            Color::Indexed(16 + 36 * (step / 5) + 6 + 5 - step / 5)
        };
        canvas.fill(cell, ' ', Style::new().bg(color));
    }
    canvas.text(
        inset(area, 0, 2, 0, 0),
        "┌─┐ ● ■ ▲ ► ▄█▀ ░▒▓ á ñ ç õ",
        look.text(),
    );
    inset(area, 0, 4, 0, 0)
}

impl Page for Settings {
    fn heading(&self) -> Heading {
        Heading::Tab(Tab::Settings)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let act = if self.0.selected < SETTINGS.len() {
            KeyHint::group("←→", t::HINT_CHANGE)
        } else {
            KeyHint::key(Key::Enter, t::HINT_OK)
        };
        [act, KeyHint::group("↑↓", t::HINT_CHOOSE)]
            .into_iter()
            .chain(tab_key_hints(Tab::Settings))
            .collect()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let (look, area, wide) = (canvas.look, inset(area, 0, 0, 0, 1), area.width >= 76);
        // A narrow window has room for the sample or for the account, whichever the cursor is near.
        let on_account = !wide && self.0.selected >= SETTINGS.len();
        let [main, side] = if wide {
            Layout::horizontal([Fill(10), Fill(7)])
        } else {
            Layout::vertical([Fill(1), Length(if on_account { 7 } else { 5 })])
        }
        .areas(area);
        let rows: Vec<_> = Item::all(visitor)
            .into_iter()
            .map(|item| item.row(visitor))
            .collect();
        let inside = list_panel(canvas, main, t::TAB_SETTINGS, true);
        self.0.draw_rows(canvas, inside, &rows, true);

        let rest = if on_account {
            canvas.panel(side, "", look.line())
        } else {
            let inside = canvas.panel(side, &look.say(t::PANEL_SAMPLE), look.line());
            let below = sample(canvas, inside);
            let below = canvas.paragraph(below, &look.say(t::SAMPLE_EXPLAINED), look.dim());
            inset(below, 0, 1, 0, 0)
        };
        let account = &visitor.account;
        let about = match &account.guest_code {
            Some(guest_code) => Msg::spaced(
                t::GUEST_EXPLAINED.with("name", &account.name),
                t::GUEST_TICKET.with("code", guest_code),
            ),
            None => t::YOU_ARE.with("name", &account.name),
        };
        canvas.paragraph(rest, &look.say(about), look.text());
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_SETTINGS.into()]
    }
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    ui.look_away();
    let mut page = Settings::default();
    loop {
        let Some(input) = ui.next(&mut page).await? else {
            continue;
        };
        let items = Item::all(ui.visitor);
        let pick = page.0.input_round(items.len(), input);
        match (items[page.0.selected], pick.turn()) {
            (Item::Account(action), _) if pick == Pick::Chosen => {
                Box::pin(action.run(ui, &mut page)).await?
            }
            (item, turn) if pick == Pick::Chosen || turn.is_some() => {
                item.turn(ui, turn.unwrap_or(Direction::Right))
            }
            _ => {
                if let Some(place) = tab_input(ui, &mut page, input).await? {
                    return Ok(place);
                }
            }
        }
    }
}
