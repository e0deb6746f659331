//! What is on the cards.

use crate::term::{Sprite, Tint};

pub struct Item {
    /// Stands for the picture on a card of one row, which then has this tint.
    pub symbol: &'static str,
    pub tint: Tint,
    pub emoji: &'static str,
    pub small: Sprite,
    pub picture: Sprite,
}

pub const BACK: Sprite = Sprite::new(
    "
    ..#..
    .#.#.
    #.+.#
    .#.#.
    ..#..",
);

/// In the order of their letters.
pub static ITEMS: [Item; 18] = [
    // heart
    Item {
        symbol: "♥",
        tint: Tint(203),
        emoji: "🍎",
        small: Sprite::new(
            "
            .#.#.
            #####
            #####
            .###.
            ..#..",
        ),
        picture: Sprite::new(
            "
            .rr.rr.
            rwrrrrr
            rrrrrrr
            rrrrrrR
            .rrrrR.
            ..rrR..
            ...R...",
        ),
    },
    // sun
    Item {
        symbol: "☼",
        tint: Tint(220),
        emoji: "🦊",
        small: Sprite::new(
            "
            #.#.#
            .###.
            ##+##
            .###.
            #.#.#",
        ),
        picture: Sprite::new(
            "
            y..y..y
            ..yyy..
            .yyccy.
            yyyycyy
            .yyyyy.
            ..yyy..
            y..y..y",
        ),
    },
    // tree
    Item {
        symbol: "♣",
        tint: Tint(83),
        emoji: "🌞",
        small: Sprite::new(
            "
            ..#..
            .###.
            #####
            ..e..
            ..e..",
        ),
        picture: Sprite::new(
            "
            ...g...
            ..ggg..
            .ggggG.
            ..ggG..
            .ggggG.
            gggggGG
            ...e...",
        ),
    },
    // fish
    Item {
        symbol: "◄",
        tint: Tint(51),
        emoji: "🌵",
        small: Sprite::new(
            "
            .....
            .##.#
            #k###
            .##.#
            .....",
        ),
        picture: Sprite::new(
            "
            .......
            ..ttt.t
            .twkttt
            ttttttt
            .TTTT.T
            ..TT...
            .......",
        ),
    },
    // ghost
    Item {
        symbol: "☺",
        tint: Tint(231),
        emoji: "🐳",
        small: Sprite::new(
            "
            .###.
            #k#k#
            #####
            #####
            #.#.#",
        ),
        picture: Sprite::new(
            "
            ..www..
            .wwwww.
            wkwwkww
            wkwwkww
            wwwwwww
            wwwwwww
            w.w.w.w",
        ),
    },
    // house
    Item {
        symbol: "⌂",
        tint: Tint(208),
        emoji: "🚀",
        small: Sprite::new(
            "
            ..r..
            .rrr.
            rrrrr
            .ccc.
            .cEc.",
        ),
        picture: Sprite::new(
            "
            ...r...
            ..rrr..
            .rrrrr.
            rrrrrrr
            .ccccc.
            .cbcEc.
            .cccEc.",
        ),
    },
    // gem
    Item {
        symbol: "♦",
        tint: Tint(177),
        emoji: "🍇",
        small: Sprite::new(
            "
            .###.
            #+###
            #####
            .###.
            ..#..",
        ),
        picture: Sprite::new(
            "
            .......
            .vwvvv.
            vwvvvVV
            vvvvvVV
            .vvvVV.
            ..vVV..
            ...V...",
        ),
    },
    // notes
    Item {
        symbol: "♪",
        tint: Tint(212),
        emoji: "🌸",
        small: Sprite::new(
            "
            ..###
            ..#.#
            ..#..
            ###..
            ###..",
        ),
        picture: Sprite::new(
            "
            ..ppppp
            ..ppppp
            ..p...p
            ..p...p
            ppp.ppp
            ppp.ppp
            .......",
        ),
    },
    // cat
    Item {
        symbol: "Ω",
        tint: Tint(208),
        emoji: "🚒",
        small: Sprite::new(
            "
            #...#
            #####
            #k#k#
            ##p##
            .###.",
        ),
        picture: Sprite::new(
            "
            o.....o
            oo...oo
            ooooooo
            okoooko
            ooopooo
            .owwwo.
            ..ooo..",
        ),
    },
    // rocket
    Item {
        symbol: "▲",
        tint: Tint(250),
        emoji: "🏀",
        small: Sprite::new(
            "
            ..w..
            .wbw.
            .www.
            rw.wr
            ..o..",
        ),
        picture: Sprite::new(
            "
            ...w...
            ..www..
            ..wbw..
            ..www..
            .rwwwr.
            .r.o.r.
            ...y...",
        ),
    },
    // mushroom
    Item {
        symbol: "♠",
        tint: Tint(203),
        emoji: "🍌",
        small: Sprite::new(
            "
            .###.
            #w#w#
            #####
            ..c..
            ..c..",
        ),
        picture: Sprite::new(
            "
            ..rrr..
            .rwrrr.
            rrrrwrr
            rwrrrrr
            ..ccc..
            ..ccc..
            ..ccc..",
        ),
    },
    // bolt
    Item {
        symbol: "§",
        tint: Tint(220),
        emoji: "🐸",
        small: Sprite::new(
            "
            ..##.
            .##..
            .###.
            ..#..
            .#...",
        ),
        picture: Sprite::new(
            "
            ...yyy.
            ..yyy..
            .yyy...
            .yyyyy.
            ...yy..
            ..yy...
            ..y....",
        ),
    },
    // moon
    Item {
        symbol: "○",
        tint: Tint(229),
        emoji: "💎",
        small: Sprite::new(
            "
            .###.
            ##...
            ##...
            ##...
            .###.",
        ),
        picture: Sprite::new(
            "
            ..ccc..
            .ccc...
            ccc...w
            ccc....
            ccc.w..
            .ccc...
            ..cccc.",
        ),
    },
    // flower
    Item {
        symbol: "*",
        tint: Tint(212),
        emoji: "🐧",
        small: Sprite::new(
            "
            .#.#.
            ..y..
            .#.#.
            ..g..
            .gg..",
        ),
        picture: Sprite::new(
            "
            ..ppp..
            .ppypp.
            ..ppp..
            ...g...
            .g.g.g.
            ..ggg..
            ...g...",
        ),
    },
    // boat
    Item {
        symbol: "▼",
        tint: Tint(75),
        emoji: "🎸",
        small: Sprite::new(
            "
            ..w..
            .ww..
            www..
            #####
            .###.",
        ),
        picture: Sprite::new(
            "
            ...w...
            ..ww...
            .www.r.
            wwww.rr
            ...w...
            eeeeeee
            .EEEEE.",
        ),
    },
    // crown
    Item {
        symbol: "¶",
        tint: Tint(220),
        emoji: "🐷",
        small: Sprite::new(
            "
            #.#.#
            #####
            #r#r#
            #####
            .....",
        ),
        picture: Sprite::new(
            "
            y..y..y
            y.yyy.y
            yyyyyyy
            yryyyry
            yyybyyy
            YYYYYYY
            .......",
        ),
    },
    // frog
    Item {
        symbol: "■",
        tint: Tint(83),
        emoji: "🍄",
        small: Sprite::new(
            "
            w...w
            #####
            #rrr#
            .###.
            #...#",
        ),
        picture: Sprite::new(
            "
            gg...gg
            wk...kw
            ggggggg
            grrrrrg
            .ggggg.
            g.ggg.g
            gg...gg",
        ),
    },
    // cherries
    Item {
        symbol: "●",
        tint: Tint(203),
        emoji: "🍕",
        small: Sprite::new(
            "
            ..gg.
            .g.g.
            .g.g.
            ##.##
            ##.##",
        ),
        picture: Sprite::new(
            "
            ....gg.
            ...g.g.
            ..g..g.
            .g...g.
            rr..rrr
            rwr.rwr
            rrr.rrr",
        ),
    },
];
