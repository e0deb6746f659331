//! The settings tab: the account, and how the arcade looks, with a sample to judge it by.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};

use super::account::AccountAction;
use super::list::{List, Pick, Row, turned};
use super::regions::{list_panel, panel, paragraph};
use super::tabs::{tab_input, tab_key_hints};
use super::{Flow, Heading, Page, Tab, Ui, next_input};
use crate::model::{Depth, Lang, Prefs, Theme, Word};
use crate::service::Visitor;
use crate::term::{Canvas, Device, Direction, Frame, Hue, Key, KeyHint, Look, inset};
use crate::text::{Msg, Phrase, t};

#[derive(Clone, Copy)]
enum Item {
    Language,
    Theme,
    Colors,
    Glyphs,
    Animations,
    /// A setting that is on unless its field is set.
    Switch(Phrase, fn(&mut Prefs) -> &mut bool),
    Account(AccountAction),
}

const SETTINGS: [Item; 9] = [
    Item::Language,
    Item::Theme,
    Item::Colors,
    Item::Glyphs,
    Item::Animations,
    Item::Switch(t::SETTING_BELL, |prefs| &mut prefs.no_bell),
    Item::Switch(t::SETTING_MOUSE, |prefs| &mut prefs.no_mouse),
    Item::Switch(t::SETTING_CHALLENGES, |prefs| &mut prefs.no_challenges),
    Item::Switch(t::SETTING_TALK, |prefs| &mut prefs.no_talk),
];

impl Item {
    fn all(visitor: &Visitor, look: Look) -> Vec<Self> {
        let mut items = SETTINGS.to_vec();
        if look.device == Device::Touch {
            items.retain(|item| !matches!(item, Self::Switch(t::SETTING_MOUSE, _)));
        }
        items.extend(
            AccountAction::offered(visitor)
                .into_iter()
                .map(Self::Account),
        );
        items
    }

    fn row(self, visitor: &Visitor) -> Row {
        let mut prefs = visitor.account.prefs.clone();
        let (label, value) = match self {
            Self::Language => (t::SETTING_LANGUAGE, t::LANGUAGE_NAME),
            Self::Theme => match prefs.theme {
                Theme::Dark => (t::SETTING_THEME, t::THEME_DARK),
                Theme::Light => (t::SETTING_THEME, t::THEME_LIGHT),
                Theme::Contrast => (t::SETTING_THEME, t::THEME_CONTRAST),
                Theme::Colorblind => (t::SETTING_THEME, t::THEME_COLORBLIND),
            },
            Self::Colors => match prefs.depth {
                None => (t::SETTING_COLORS, t::AUTOMATIC),
                Some(Depth::Mono) => (t::SETTING_COLORS, t::DEPTH_MONO),
                Some(Depth::Basic) => (t::SETTING_COLORS, t::DEPTH_BASIC),
                Some(Depth::Indexed) => (t::SETTING_COLORS, t::DEPTH_INDEXED),
                Some(Depth::Full) => (t::SETTING_COLORS, t::DEPTH_FULL),
            },
            Self::Glyphs => match prefs.ascii {
                None => (t::SETTING_GLYPHS, t::AUTOMATIC),
                Some(true) => (t::SETTING_GLYPHS, t::GLYPHS_ASCII),
                Some(false) => (t::SETTING_GLYPHS, t::GLYPHS_ALL),
            },
            Self::Animations if !visitor.arcade.config.animations => {
                (t::SETTING_ANIMATION, t::OFF_FOR_ALL)
            }
            Self::Animations => (
                t::SETTING_ANIMATION,
                if prefs.no_animation { t::OFF } else { t::ON },
            ),
            Self::Switch(label, off) => (label, if *off(&mut prefs) { t::OFF } else { t::ON }),
            Self::Account(action) => return Row::action(action.label(visitor)),
        };
        Row::setting(label, value)
    }

    fn turn(self, visitor: &mut Visitor, direction: Direction) {
        let mut prefs = visitor.account.prefs.clone();
        match self {
            Self::Language => {
                let languages: Vec<_> = Lang::all().collect();
                prefs.lang = Some(turned(&languages, &visitor.lang(), direction));
                visitor.asked_lang = None;
            }
            Self::Theme => {
                prefs.theme = turned(&Vec::from_iter(Theme::all()), &prefs.theme, direction)
            }
            Self::Colors => {
                let depths: Vec<_> = [None].into_iter().chain(Depth::all().map(Some)).collect();
                prefs.depth = turned(&depths, &prefs.depth, direction);
            }
            Self::Glyphs => {
                prefs.ascii = turned(&[None, Some(true), Some(false)], &prefs.ascii, direction)
            }
            Self::Animations if !visitor.arcade.config.animations => return,
            Self::Animations => prefs.no_animation ^= true,
            Self::Switch(_, off) => *off(&mut prefs) ^= true,
            Self::Account(_) => return,
        }
        visitor.set_prefs(prefs);
    }
}

#[derive(Default)]
pub struct Settings {
    list: List,
    /// The cursor was last drawn on something to do with the account.
    is_on_account: bool,
}

/// Shows the colours and glyphs in use, so that the player can tell what their terminal can do.
fn draw_sample(canvas: &mut Canvas, area: Rect, (): &()) {
    let look = canvas.look;
    let mut rest = area;
    for hue in Hue::ALL {
        rest = canvas.text(rest, " A ", look.fill(hue));
    }
    if look.rich()
        && let Some(band) = area.rows().nth(1)
    {
        for (cell, step) in band.columns().zip(0..27) {
            let color = match look.depth {
                Depth::Full => Color::Rgb(step * 9, 60, 255 - step * 9),
                _ => Color::Indexed(16 + 36 * (step / 5) + 6 + 5 - step / 5),
            };
            canvas.fill(cell, ' ', Style::new().bg(color));
        }
    }
    let glyphs = "┌─┐ ● ■ ▲ ► ▄█▀ ░▒▓ á ñ ç õ";
    canvas.text(inset(area, 0, 2, 0, 0), glyphs, look.text());
}

impl Page for Settings {
    fn heading(&self) -> Heading<'_> {
        Heading::Tab(Tab::Settings)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let act = if self.is_on_account {
            KeyHint::key(Key::Enter, t::HINT_OK)
        } else {
            KeyHint::group("←→", t::HINT_CHANGE)
        };
        let arrows = KeyHint::group("↑↓", t::HINT_CHOOSE);
        tab_key_hints(vec![act, arrows], t::HINT_BACK)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let look = frame.look;
        let items = Item::all(visitor, look);
        self.is_on_account = matches!(items.get(self.list.selected), Some(Item::Account(_)));
        // A narrow window has room for the sample or for the account, whichever the cursor is near.
        let on_account = area.width < 76 && self.is_on_account;
        let layout = match area.width {
            76.. => Layout::horizontal([Fill(10), Fill(7)]),
            _ => Layout::vertical([Fill(1), Length(if on_account { 7 } else { 5 })]),
        };
        let [main, side] = layout.areas(area);
        let rows = Vec::from_iter(items.iter().map(|item| item.row(visitor)));
        let inside = list_panel(frame, main, t::TAB_SETTINGS, true);
        self.list.draw_rows(frame, inside, &rows, true);
        let rest = if on_account {
            panel(frame, side, None, false)
        } else {
            let inside = panel(frame, side, Some(t::PANEL_SAMPLE.into()), false);
            frame.region(
                Rect {
                    height: inside.height.min(3),
                    ..inside
                },
                &(),
                draw_sample,
            );
            let below = paragraph(
                frame,
                inset(inside, 0, 4, 0, 0),
                t::SAMPLE_EXPLAINED,
                look.dim(),
            );
            inset(below, 0, 1, 0, 0)
        };
        let account = &visitor.account;
        let about = if account.guest {
            t::GUEST_EXPLAINED
        } else {
            t::YOU_ARE
        };
        paragraph(frame, rest, about.with("name", &account.name), look.text());
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_SETTINGS.into()]
    }
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    ui.look_away();
    let mut page = Settings::default();
    loop {
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let items = Item::all(ui.visitor, ui.look());
        let pick = page.list.input_wrapping(items.len(), input);
        match (items[page.list.selected], pick) {
            (Item::Account(action), Pick::Chosen) => Box::pin(action.run(ui, &mut page)).await?,
            (item, Pick::Chosen) => item.turn(ui.visitor, Direction::Right),
            (item, pick) if let Some(direction) = pick.turn() => item.turn(ui.visitor, direction),
            _ => {
                if let Some(route) = tab_input(ui, &mut page, input).await? {
                    return Ok(route);
                }
            }
        }
    }
}
