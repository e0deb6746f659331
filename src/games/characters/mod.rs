//! The character that each level of the computer is, and what it finds worth a remark.

use super::Level;
use crate::model::{Seat, Word};
use crate::term::Sprite;
use crate::text::{Msg, Phrase, t};

pub struct Character {
    /// The same in every language.
    pub name: &'static str,
    pub about: Phrase,
    /// Ten pixels by eight. Its whites are `#`, so that they can show on a white panel.
    pub face: Sprite,
    remarks: Phrase,
}

/// Something that a seat has done well.
#[derive(Clone, Copy, PartialEq)]
pub enum Highlight {
    Blocked(Seat),
    Scored(Seat),
    /// It could win with its next move.
    Threatened(Seat),
}

/// What has just happened, as the computer sees it.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Moment {
    Meeting,
    Blocking,
    Blocked,
    Scoring,
    ScoredOn,
    Threatening,
    Threatened,
    Undoing,
    Won,
    Lost,
    Drew,
}

/// The words choose among a character's remarks.
impl Word for Moment {
    const WORDS: &[(Self, &str)] = &[
        (Self::Meeting, "meeting"),
        (Self::Blocking, "blocking"),
        (Self::Blocked, "blocked"),
        (Self::Scoring, "scoring"),
        (Self::ScoredOn, "scored-on"),
        (Self::Threatening, "threatening"),
        (Self::Threatened, "threatened"),
        (Self::Undoing, "undoing"),
        (Self::Won, "won"),
        (Self::Lost, "lost"),
        (Self::Drew, "drew"),
    ];
}

impl Moment {
    pub fn of(highlight: Highlight, computer: Seat) -> Self {
        match highlight {
            Highlight::Blocked(seat) if seat == computer => Self::Blocking,
            Highlight::Blocked(_) => Self::Blocked,
            Highlight::Scored(seat) if seat == computer => Self::Scoring,
            Highlight::Scored(_) => Self::ScoredOn,
            Highlight::Threatened(seat) if seat == computer => Self::Threatening,
            Highlight::Threatened(_) => Self::Threatened,
        }
    }
}

impl Character {
    pub fn says(&self, moment: Moment) -> Msg {
        self.remarks.with("moment", moment.word())
    }
}

impl Level {
    pub fn character(self) -> &'static Character {
        match self {
            Self::Beginner => &LULO,
            Self::Easy => &KIKO,
            Self::Medium => &ZURI,
            Self::Hard => &OKTO,
            Self::Perfect => &VEGA,
        }
    }

    /// The character's name with the level, which no player's name can be taken for.
    pub fn title(self) -> Msg {
        t::COMPUTER_NAME
            .with("name", self.character().name)
            .with("level", self.label())
    }
}

static LULO: Character = Character {
    name: "Lulo",
    about: t::LULO_ABOUT,
    remarks: t::LULO_SAYS,
    face: Sprite::new(
        "
        ##.##.....
        #B.#B.ooo.
        .y..yoOOOo
        yyyyyoOcOo
        ykkyyoOooo
        yyyyyoOOO.
        .yyyyyooo.
        .YYYYYYYYY
        ",
    ),
};

static KIKO: Character = Character {
    name: "Kiko",
    about: t::KIKO_ABOUT,
    remarks: t::KIKO_SAYS,
    face: Sprite::new(
        "
        .###..###.
        .#k#..#k#.
        gggggggggg
        gggggggggg
        pkggggggkp
        ggkkkkkkgg
        .gggrrggg.
        GG.GGGG.GG
        ",
    ),
};

static ZURI: Character = Character {
    name: "Zuri",
    about: t::ZURI_ABOUT,
    remarks: t::ZURI_SAYS,
    face: Sprite::new(
        "
        o........o
        oco....oco
        oooooooooo
        ookooookoo
        #okooooko#
        ###oooo###
        .###kk###.
        ...####...
        ",
    ),
};

static OKTO: Character = Character {
    name: "Okto",
    about: t::OKTO_ABOUT,
    remarks: t::OKTO_SAYS,
    face: Sprite::new(
        "
        ..vvvvvv..
        .vvvvvvvv.
        .v##vv##v.
        .v#kvvk#v.
        .vvvvvvvv.
        .vvvkkvvv.
        vV.VvvV.Vv
        v.V.vv.V.v
        ",
    ),
};

static VEGA: Character = Character {
    name: "Vega",
    about: t::VEGA_ABOUT,
    remarks: t::VEGA_SAYS,
    face: Sprite::new(
        "
        b...yy...b
        bbbbbbbbbb
        b###bb###b
        b#k#bb#k#b
        b###yy###b
        BbbbyybbbB
        BBbtbbtbBB
        ..yy..yy..
        ",
    ),
};
