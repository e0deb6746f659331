//! Themes, and their colours at each depth.
//!
//! From 256 colours up the arcade paints its own background, so its contrast does not depend on
//! the player's palette. With fewer it keeps theirs, and never uses bright black.

use std::borrow::Cow;

use ratatui::style::{Color, Style};

use super::{Abilities, Device, Tint};
use crate::model::{Depth, Lang, Prefs, Theme};
use crate::text::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Hue {
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
    Pink,
    Grey,
}

impl Hue {
    pub const ALL: [Self; 9] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Teal,
        Self::Blue,
        Self::Purple,
        Self::Pink,
        Self::Grey,
    ];

    fn basic(self) -> Color {
        match self {
            Self::Red | Self::Pink => Color::Red,
            Self::Orange | Self::Yellow => Color::Yellow,
            Self::Green => Color::Green,
            Self::Teal => Color::Cyan,
            Self::Blue => Color::Blue,
            Self::Purple => Color::Magenta,
            Self::Grey => Color::Gray,
        }
    }
}

/// A theme, as indexes into the 256 colours. The arrays follow [`Hue`].
struct Palette {
    page: u8,
    panel: u8,
    /// An empty place on a panel.
    hollow: u8,
    text: u8,
    dim: u8,
    line: u8,
    /// Large letters on the page.
    title: u8,
    /// Text on the page or on a panel.
    ink: [u8; 9],
    /// Solid pieces, under black text.
    bright: [u8; 9],
}

const VIVID: [u8; 9] = [203, 215, 220, 84, 51, 75, 177, 204, 250];
const PALE: [u8; 9] = [210, 215, 226, 120, 51, 117, 183, 218, 255];
/// Close to Okabe and Ito's set, which stays apart under all common kinds of colour blindness.
const SAFE: [u8; 9] = [175, 222, 227, 36, 123, 75, 147, 208, 250];
/// Solid backgrounds, under white text.
const DEEP: [u8; 9] = [124, 130, 94, 28, 23, 26, 55, 125, 239];

const DARK: Palette = Palette {
    page: 17,
    panel: 233,
    hollow: 235,
    text: 231,
    dim: 146,
    line: 60,
    title: 220,
    ink: VIVID,
    bright: VIVID,
};
const LIGHT: Palette = Palette {
    page: 189,
    panel: 231,
    hollow: 253,
    text: 234,
    dim: 239,
    line: 146,
    title: 91,
    ink: [124, 88, 58, 22, 23, 25, 91, 125, 239],
    bright: VIVID,
};
const CONTRAST: Palette = Palette {
    page: 16,
    panel: 234,
    hollow: 238,
    dim: 254,
    line: 246,
    title: 226,
    ink: PALE,
    bright: PALE,
    ..DARK
};
const COLORBLIND: Palette = Palette {
    title: 227,
    ink: SAFE,
    bright: SAFE,
    ..DARK
};

/// How things are shown to one player.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Look {
    pub lang: Lang,
    pub theme: Theme,
    pub depth: Depth,
    pub ascii: bool,
    /// The Linux console, whose usual fonts have lines and shades but no half blocks.
    pub console: bool,
    pub animated: bool,
    pub mouse: bool,
    pub device: Device,
}

impl Look {
    pub fn new(lang: Lang, terminal: Abilities, prefs: &Prefs) -> Self {
        Self {
            lang,
            theme: prefs.theme,
            depth: prefs.depth.unwrap_or(terminal.depth),
            ascii: prefs.ascii.unwrap_or(!terminal.reads_utf8),
            console: prefs.ascii.is_none() && terminal.is_linux_console,
            animated: !prefs.no_animation,
            // A finger has no other way back to the setting.
            mouse: terminal.device == Device::Touch || (!prefs.no_mouse && !terminal.is_vt),
            device: terminal.device,
        }
    }

    pub fn say(&self, msg: impl Into<Msg>) -> Cow<'static, str> {
        msg.into().text(self.lang)
    }

    /// Whether there are 256 colours or more.
    pub fn rich(&self) -> bool {
        self.depth >= Depth::Indexed
    }

    /// Whether it has half blocks and emoji.
    pub fn draws_pictures(&self) -> bool {
        !self.ascii && !self.console
    }

    /// Whether it can show any colour: in 24 bits, or by mixing two of 256 in a shade character.
    pub fn shows_shades(&self) -> bool {
        self.depth == Depth::Full || (self.rich() && !self.ascii)
    }

    pub fn has_colors(&self) -> bool {
        self.depth > Depth::Mono
    }

    /// Whether each half of a cell can have any of the 256 colours.
    pub fn draws_pixels(&self) -> bool {
        self.rich() && self.draws_pictures()
    }

    fn palette(&self) -> &'static Palette {
        match self.theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::Contrast => &CONTRAST,
            Theme::Colorblind => &COLORBLIND,
        }
    }

    fn color_or(&self, index: u8, basic: Color) -> Color {
        match self.depth {
            Depth::Mono => Color::Reset,
            Depth::Basic => basic,
            Depth::Indexed | Depth::Full => Color::Indexed(index),
        }
    }

    /// A tint, as near as the terminal has it.
    pub fn color(&self, tint: Tint) -> Color {
        if self.rich() {
            return tint.into();
        }
        self.color_or(tint.0, tint.basic().unwrap_or(Color::Reset))
    }

    /// The colour of a solid piece.
    pub fn tint(&self, hue: Hue) -> Tint {
        Tint(self.palette().bright[hue as usize])
    }

    pub fn deep_tint(&self, hue: Hue) -> Tint {
        Tint(DEEP[hue as usize])
    }

    pub fn panel(&self) -> Tint {
        Tint(self.palette().panel)
    }

    /// An empty place on a panel.
    pub fn hollow(&self) -> Tint {
        Tint(self.palette().hollow)
    }

    /// What is yet to come of a bar or a path.
    pub fn faint(&self) -> Tint {
        Tint(self.palette().line)
    }

    /// The cursor, and whatever else must stand out from every colour.
    pub fn stark(&self) -> Tint {
        Tint(self.palette().text)
    }

    /// Large letters on the page. On a light one a yellow dark enough to read would be muddy.
    pub fn title(&self) -> Tint {
        Tint(self.palette().title)
    }

    /// Text or lines in a tint.
    pub fn pen(&self, tint: Tint) -> Style {
        Style::new().fg(self.color(tint))
    }

    /// A tint with readable text on it; reverse video without colour.
    pub fn on(&self, tint: Tint) -> Style {
        if self.rich() {
            return Style::new().fg(tint.ink().into()).bg(tint.into());
        }
        self.on_basic(tint.basic().unwrap_or(Color::Gray))
    }

    fn on_basic(&self, color: Color) -> Style {
        match color {
            _ if !self.has_colors() => Style::new().reversed(),
            Color::Blue | Color::Red | Color::Magenta => Style::new().fg(Color::White).bg(color),
            _ => Style::new().fg(Color::Black).bg(color),
        }
    }

    pub fn page(&self) -> Style {
        self.text()
            .bg(self.color_or(self.palette().page, Color::Reset))
    }

    /// The inside of a panel.
    pub fn raised(&self) -> Style {
        self.text()
            .bg(self.color_or(self.palette().panel, Color::Reset))
    }

    pub fn text(&self) -> Style {
        Style::new().fg(self.color_or(self.palette().text, Color::Reset))
    }

    pub fn strong(&self) -> Style {
        self.text().bold()
    }

    pub fn dim(&self) -> Style {
        Style::new().fg(self.color_or(self.palette().dim, Color::Reset))
    }

    /// Borders and other lines; too faint for text.
    pub fn line(&self) -> Style {
        Style::new().fg(self.color_or(self.palette().line, Color::Reset))
    }

    /// Coloured text on the page or on a panel.
    pub fn ink(&self, hue: Hue) -> Style {
        let basic = match hue {
            Hue::Grey => Color::Reset,
            Hue::Blue => Color::Cyan,
            _ => hue.basic(),
        };
        Style::new().fg(self.color_or(self.palette().ink[hue as usize], basic))
    }

    /// A bright background with dark text; reverse video without colour.
    pub fn fill(&self, hue: Hue) -> Style {
        if self.rich() {
            self.on(self.tint(hue))
        } else {
            self.on_basic(hue.basic())
        }
    }

    /// A dark background with light text; nothing without colour.
    pub fn deep(&self, hue: Hue) -> Style {
        match self.depth {
            Depth::Mono => Style::new(),
            Depth::Basic => self.fill(hue),
            _ => self.on(self.deep_tint(hue)),
        }
    }

    /// The item that Enter would choose.
    pub fn chosen(&self) -> Style {
        self.fill(Hue::Yellow).bold()
    }
}

#[cfg(test)]
pub mod tests {
    use palette::Srgb;
    use palette::color_difference::Wcag21RelativeContrast;

    use super::*;
    use crate::model::Word;
    use crate::term::Terminal;

    impl Look {
        /// The look of a common terminal.
        pub fn usual(lang: Lang) -> Self {
            Self::new(lang, Terminal::default().abilities(), &Prefs::default())
        }
    }

    fn rgb(color: Option<Color>) -> Srgb {
        let Some(Color::Indexed(index)) = color else {
            panic!("{color:?}")
        };
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let [r, g, b] = match index - 16 {
            cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
            grey => [8 + 10 * (grey - 216); 3],
        };
        Srgb::new(r, g, b).into_format()
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        for theme in Theme::all() {
            let look = Look {
                theme,
                ..Look::usual(Lang::En)
            };
            let mut styles = Vec::new();
            for surface in [look.page(), look.raised()] {
                styles.extend([
                    surface,
                    surface.patch(look.dim()),
                    surface.patch(look.pen(look.title())),
                ]);
                styles.extend(Hue::ALL.map(|hue| surface.patch(look.ink(hue))));
            }
            for hue in Hue::ALL {
                styles.extend([look.fill(hue), look.deep(hue)]);
            }
            styles.extend((16..=255).map(|index| look.on(Tint(index))));
            for style in styles {
                let contrast = rgb(style.fg).relative_contrast(rgb(style.bg));
                assert!(contrast >= 4.5, "{theme:?} {style:?}: {contrast}");
            }
        }
    }

    #[test]
    fn the_terminals_name_decides_its_colours_and_glyphs() {
        let look = |kind: &str, variable: &str, value: &str| {
            let mut terminal = Terminal::default();
            terminal.kind = Some(kind.into());
            terminal.set_variable(variable, value);
            let look = Look::new(Lang::En, terminal.abilities(), &Prefs::default());
            (look.depth, look.ascii)
        };
        assert_eq!(look("xterm-256color", "", ""), (Depth::Indexed, false));
        assert_eq!(
            look("xterm", "COLORTERM", "truecolor"),
            (Depth::Full, false)
        );
        assert_eq!(look("xterm", "NO_COLOR", "1"), (Depth::Mono, false));
        assert_eq!(
            look("screen", "COLORTERM", "truecolor"),
            (Depth::Indexed, false)
        );
        assert_eq!(
            look("xterm", "LANG", "es_AR.ISO-8859-1"),
            (Depth::Indexed, true)
        );
        assert_eq!(
            look("xterm", "LC_CTYPE", "es_ES@euro"),
            (Depth::Indexed, true)
        );
        for locale in ["C", "pt_BR", "pt_BR.utf8", "ca_ES.UTF-8@valencia", "UTF-8"] {
            assert_eq!(look("xterm", "LANG", locale), (Depth::Indexed, false));
        }
        assert_eq!(look("xterm-kitty", "", ""), (Depth::Full, false));
        assert_eq!(look("linux", "", ""), (Depth::Basic, false));
        assert_eq!(look("vt100", "", ""), (Depth::Mono, true));
    }
}
