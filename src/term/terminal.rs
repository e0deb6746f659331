//! What a client says about its terminal, and what that implies it can show.

use crate::model::{Depth, Lang};

const TRUECOLOR_TERMINALS: &[&str] = &["kitty", "alacritty", "ghostty", "wezterm", "foot"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Device {
    #[default]
    Terminal,
    Browser,
    /// A browser that is worked by a finger.
    Touch,
}

impl Device {
    pub fn is_browser(self) -> bool {
        self != Self::Terminal
    }
}

/// What a client said about itself before its session began.
#[derive(Clone, Debug, Default)]
pub struct Terminal {
    /// `TERM`, if a terminal was asked for.
    pub kind: Option<String>,
    pub device: Device,
    truecolor: bool,
    no_color: bool,
    /// `LC_ALL`, `LC_MESSAGES`, `LANG` and any other `LC_*`, most binding first.
    locales: [Option<Lang>; 4],
    /// Whether `LC_ALL`, `LC_CTYPE` and `LANG` allow for UTF-8, where they are set.
    utf8: [Option<bool>; 3],
}

/// What a terminal can show, as far as its client has said.
#[derive(Clone, Copy)]
pub struct Abilities {
    pub depth: Depth,
    pub reads_utf8: bool,
    pub is_linux_console: bool,
    pub is_vt: bool,
    pub device: Device,
}

impl Terminal {
    /// The arcade's own page, which shows every colour and glyph.
    pub fn of_browser(device: Device, lang: Lang) -> Self {
        let mut terminal = Self {
            kind: Some("xterm-direct".into()),
            device,
            ..Self::default()
        };
        terminal.locales[0] = Some(lang);
        terminal
    }

    pub fn set_variable(&mut self, name: &str, value: &str) {
        let charset_variables = ["LC_ALL", "LC_CTYPE", "LANG"];
        if let Some(rank) = charset_variables.iter().position(|known| *known == name) {
            self.utf8[rank] = (!value.is_empty()).then(|| may_be_utf8(value));
        }
        let lang = Lang::of_locale(value);
        match name {
            "COLORTERM" => self.truecolor = matches!(value, "truecolor" | "24bit"),
            "NO_COLOR" => self.no_color = !value.is_empty(),
            "LC_ALL" => self.locales[0] = lang,
            "LC_MESSAGES" => self.locales[1] = lang,
            "LANG" => self.locales[2] = lang,
            _ if name.starts_with("LC_") => self.locales[3] = self.locales[3].or(lang),
            _ => {}
        }
    }

    pub fn lang(&self) -> Option<Lang> {
        self.locales.iter().find_map(|lang| *lang)
    }

    pub fn has_screen(&self) -> bool {
        self.kind.as_deref().is_some_and(|kind| kind != "dumb")
    }

    fn kind_has(&self, words: &[&str]) -> bool {
        let kind = self.kind.as_deref().unwrap_or_default();
        words.iter().any(|word| kind.contains(word))
    }

    pub fn abilities(&self) -> Abilities {
        Abilities {
            depth: self.depth(),
            reads_utf8: !self.is_vt() && self.utf8.iter().find_map(|utf8| *utf8).unwrap_or(true),
            is_linux_console: self.kind_has(&["linux"]),
            is_vt: self.is_vt(),
            device: self.device,
        }
    }

    fn is_vt(&self) -> bool {
        self.kind_has(&["vt52", "vt10", "vt2", "vt3", "vt4"])
    }

    fn depth(&self) -> Depth {
        if self.no_color || self.is_vt() || self.kind_has(&["-mono"]) {
            Depth::Mono
        } else if self.kind_has(&["linux", "ansi", "cons25", "-16color", "xterm-color"]) {
            Depth::Basic
        } else if self.kind_has(&["screen"]) {
            // GNU screen 4 passes `COLORTERM` on, and drops the colours.
            Depth::Indexed
        } else if self.truecolor
            || self.kind_has(&["direct", "truecolor", "24bit"])
            || self.kind_has(TRUECOLOR_TERMINALS)
        {
            Depth::Full
        } else {
            Depth::Indexed
        }
    }
}

/// A locale that names no character set, such as `C`, is most often used on a UTF-8 terminal.
fn may_be_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, charset)) => charset.to_lowercase().replace('-', "").starts_with("utf8"),
        None => !locale.ends_with("@euro"),
    }
}
