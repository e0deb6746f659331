//! The pictures on badges. A picture is used once in each tier.

use crate::term::Sprite;

pub static CUP: Sprite = Sprite::new(
    "
    ########
    #.#+##.#
    #.#+##.#
    .######.
    ..####..
    ...##...
    ...##...
    ..----..",
);

pub static STAR: Sprite = Sprite::new(
    "
    ...##...
    ...##...
    ###++###
    .##++##.
    ..####..
    .######.
    .##..##.
    ##....##",
);

pub static CROWN: Sprite = Sprite::new(
    "
    ........
    #..##..#
    ##.##.##
    ########
    #r#bb#r#
    ########
    --------
    ........",
);

pub static MEDAL: Sprite = Sprite::new(
    "
    rr....bb
    .rr..bb.
    ..rrbb..
    ..####..
    .##++##.
    .#+####.
    .#####-.
    ..#---..",
);

pub static BOLT: Sprite = Sprite::new(
    "
    ....###.
    ...#+#..
    ..#+#...
    .######.
    ...###..
    ...##...
    ..##....
    ..#.....",
);

pub static SHIELD: Sprite = Sprite::new(
    "
    ########
    #vvvvvv#
    #vvwwvv#
    #vwwwwv#
    #vvwwvv#
    .#vvvv#.
    ..#vv#..
    ...##...",
);

pub static SLANT: Sprite = Sprite::new(
    "
    ########
    #vvvvvw#
    #vvvvwv#
    #vvvwvv#
    #vvwvvv#
    .#wvvv#.
    ..#vv#..
    ...##...",
);

pub static FLAG: Sprite = Sprite::new(
    "
    #yySSyy.
    #yySSyy.
    #SSyySS.
    #SSyySS.
    #.......
    #.......
    #.......
    ###.....",
);

pub static KEY: Sprite = Sprite::new(
    "
    .###....
    #+.##...
    #...#...
    ##.##...
    .####...
    ....##..
    ...####.
    .....###",
);

pub static GEM: Sprite = Sprite::new(
    "
    ........
    .#++###.
    #++####-
    ######--
    .####--.
    ..###-..
    ...#-...
    ........",
);

pub static TARGET: Sprite = Sprite::new(
    "
    ..####..
    .#wwww#.
    #ww##ww#
    #w#rr#w#
    #w#rr#w#
    #ww##ww#
    .#wwww#.
    ..####..",
);

pub static COMPASS: Sprite = Sprite::new(
    "
    ..####..
    .#BBBB#.
    #BBBBrB#
    #BBrrBB#
    #BBwwBB#
    #BwBBBB#
    .#BBBB#.
    ..####..",
);

pub static SUN: Sprite = Sprite::new(
    "
    #..##..#
    ..####..
    .##++##.
    ##+cc+##
    ##+cc+##
    .##++##.
    ..####..
    #..##..#",
);

pub static FLASK: Sprite = Sprite::new(
    "
    ..####..
    ...##...
    ...##...
    ..#..#..
    .#.g..#.
    #gggwgg#
    #gwgggg#
    .######.",
);

pub static ATOM: Sprite = Sprite::new(
    "
    ..####..
    .#....t.
    #..rr..#
    #.rrwr.#
    #.rwrr.#
    #..rr..#
    .t....#.
    ..####..",
);

pub static CHAIN: Sprite = Sprite::new(
    "
    .###....
    #...#...
    #...#...
    #..+++..
    .##+#..+
    ...+...+
    ...+...+
    ....+++.",
);

pub static BOX: Sprite = Sprite::new(
    "
    w######w
    #pppppp#
    #ppwwpp#
    #pwwwwp#
    #pwwwwp#
    #ppwwpp#
    #pppppp#
    w######w",
);

pub static GIFT: Sprite = Sprite::new(
    "
    .rr..rr.
    ..rrrr..
    ###rr###
    ---RR---
    .##rr##.
    .##rr##.
    .##rr##.
    .##rr##.",
);

pub static EYE: Sprite = Sprite::new(
    "
    ........
    ..####..
    .#wwww#.
    #wwbbww#
    #wbkkbw#
    .#wbbw#.
    ..####..
    ........",
);

pub static CARDS: Sprite = Sprite::new(
    "
    #####...
    #www#...
    #wr#####
    #ww#www#
    #ww#wbw#
    ####wbw#
    ...#www#
    ...#####",
);

pub static RAINBOW: Sprite = Sprite::new(
    "
    ..rrrr..
    .ryyyyr.
    ryggggyr
    rygbbgyr
    rygb.gyr
    ryg..gyr
    ###..###
    ###..###",
);

pub static TILE: Sprite = Sprite::new(
    "
    .######.
    ##kkk###
    #####k##
    ###kk###
    ##k#####
    ##kkkk##
    ########
    .------.",
);

pub static GRID: Sprite = Sprite::new(
    "
    ###.###.
    #+#.#+#.
    ###.###.
    ........
    ###.....
    #+#..w..
    ###.....
    ........",
);

pub static HEART: Sprite = Sprite::new(
    "
    .##..##.
    #++#####
    #+######
    ########
    .#####-.
    ..###-..
    ...#-...
    ........",
);

pub static PEAK: Sprite = Sprite::new(
    "
    ....rr..
    ....#r..
    ...ww...
    ..wwww..
    ..#w##..
    .####--.
    .###---.
    ####----",
);

pub static BULB: Sprite = Sprite::new(
    "
    ..####..
    .#++###.
    .#+####.
    .######.
    ..####..
    ...##...
    ..ssss..
    ...SS...",
);

pub static ROCKET: Sprite = Sprite::new(
    "
    ...##...
    ..####..
    ..#bb#..
    ..#bb#..
    ..####..
    .r####r.
    .r.yy.r.
    ...oo...",
);

pub static BOOK: Sprite = Sprite::new(
    "
    ........
    .ww..ww.
    #wwwwww#
    #SSwwSS#
    #wwwwww#
    #SSwwSS#
    #wwwwww#
    ########",
);

pub static FLAME: Sprite = Sprite::new(
    "
    ...r....
    ...rr...
    ..rrr.r.
    .rr#rrr.
    .r###rr.
    rr#+##rr
    .r#++#r.
    ..####..",
);
