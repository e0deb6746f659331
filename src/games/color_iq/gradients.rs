//! The gradients: four corners, blended in Oklab, then turned or mirrored.

use palette::{IntoColor, LinSrgb, Mix, Oklab, Srgb};

use crate::games::grid::Shape;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gradient {
    /// Its place in [`GRADIENTS`].
    pub number: usize,
    /// One of a square's eight: bits 0 and 1 mirror it each way, and bit 2 transposes it.
    pub symmetry: usize,
    pub side: usize,
}

impl Gradient {
    pub fn shape(self) -> Shape {
        Shape::new(self.side, self.side)
    }

    pub fn is_corner(self, cell: usize) -> bool {
        let (x, y) = self.shape().xy(cell);
        x % (self.side - 1) == 0 && y % (self.side - 1) == 0
    }

    /// Each cell's colour when the grid is in order.
    pub fn colors(self) -> Vec<Srgb<u8>> {
        let [a, b, c, d] = GRADIENTS[self.number]
            .map(|rgb| -> Oklab { Srgb::<u8>::from(rgb).into_linear::<f32>().into_color() });
        let color = |cell| {
            let (x, y) = self.shape().xy(cell);
            let share = |at: usize, mirrored: bool| {
                (if mirrored { self.side - 1 - at } else { at }) as f32 / (self.side - 1) as f32
            };
            let x = share(x, self.symmetry & 1 != 0);
            let y = share(y, self.symmetry & 2 != 0);
            let (x, y) = if self.symmetry & 4 != 0 {
                (y, x)
            } else {
                (x, y)
            };
            let linear: LinSrgb = a.mix(b, x).mix(c.mix(d, x), y).into_color();
            Srgb::from_linear(linear)
        };
        (0..self.shape().cells()).map(color).collect()
    }
}

/// Few random corners keep 64 cells apart; these were found by search, and a test checks them.
/// Stored matches name a gradient by its place, so the list must not change.
pub const GRADIENTS: [[u32; 4]; 48] = [
    [0xfcd9ea, 0xc18934, 0xe83bc2, 0x95182b],
    [0xfcd0af, 0x3fd65a, 0xfd5550, 0x1c5d26],
    [0xfef181, 0x39b9cc, 0xda792b, 0x0d5165],
    [0x82fdb3, 0x8badf7, 0xab9e32, 0x0b498b],
    [0xa5fdb6, 0xc877fb, 0x5ea72a, 0x4912c0],
    [0xb9e6fb, 0xfd70d5, 0x2ca498, 0x6f14bb],
    [0xdae4f8, 0xf24c9f, 0x2b8caf, 0x7c1484],
    [0xd5ddfa, 0xe18415, 0x357fee, 0xa2168d],
    [0xfbccf5, 0xf4723e, 0x8c4ef4, 0x753613],
    [0xfce5e4, 0xadc32e, 0xcd55f4, 0x6e6112],
    [0xfae7e4, 0xaeb740, 0xed2d6c, 0x544c0e],
    [0xf9ce88, 0x19aeb1, 0xc36a18, 0x2f5e19],
    [0xbbfc4b, 0x41c8fa, 0xb8891f, 0x116d7c],
    [0xc3fecb, 0x2899eb, 0x62bb38, 0x185e5d],
    [0x77e3fb, 0xc985f5, 0x2a8f6d, 0x4420b8],
    [0xdce8fa, 0xf72db6, 0x369996, 0x2a22c9],
    [0xd2d6fb, 0xfc5576, 0x369cd6, 0x771bce],
    [0xe7e5fc, 0xd39c34, 0x8f91ef, 0x832807],
    [0xefd7fd, 0xb88d1d, 0x736bed, 0xa41941],
    [0xfec3cf, 0xa4a22d, 0xb617ec, 0x50531a],
    [0xfdc3c9, 0x36b65e, 0xf61ca8, 0x565318],
    [0xfce5c3, 0x23b262, 0xf46d29, 0x6b5211],
    [0x96f34f, 0x299fdf, 0xa67b16, 0x164c7e],
    [0xb5fdea, 0x9a8efb, 0x2cc02a, 0x114aa5],
    [0xb1fdcd, 0xd374fb, 0x30b565, 0x1b5869],
    [0xd6e9fa, 0xc55ef0, 0x35aad4, 0x580fc8],
    [0xe0e6fb, 0xf86059, 0x2db2ca, 0x880a30],
    [0xf3eafe, 0xfa5a56, 0x8369fb, 0x7e157c],
    [0xf8bafc, 0xb3b420, 0xae43f4, 0x9e2219],
    [0xfae6e8, 0x28da2b, 0xf62fba, 0x236e42],
    [0xfce8e4, 0x24cbb8, 0xea5d22, 0x1a6e64],
    [0xfbe399, 0x4fb0fb, 0xab711d, 0x195eb2],
    [0xa5fc3b, 0x9699f2, 0x5d9424, 0x5a17d7],
    [0x2dfabd, 0xbdb1f5, 0x72a217, 0x6023aa],
    [0x58f3ef, 0xfc7cd5, 0x289081, 0x871262],
    [0xdce8fb, 0xf16cf6, 0x4ca3f6, 0x95288d],
    [0xced3fa, 0xfb6398, 0x1979fa, 0x89154a],
    [0xfdd1ee, 0xdd9725, 0x5174f6, 0x795d18],
    [0xf9cadd, 0x7bd129, 0xf251e0, 0x763612],
    [0xfdcb89, 0x39c13f, 0xe0283a, 0x5f4416],
    [0xfdeeab, 0x2fb8b1, 0xe52927, 0x636220],
    [0xfaf656, 0x2bcb9c, 0xe6851d, 0x565c18],
    [0x3df9e6, 0x70a3f8, 0x349b34, 0x185578],
    [0x80fce2, 0xed44ee, 0x33a282, 0x1334e6],
    [0xbdfcfe, 0xd09afc, 0x18bbae, 0x3130e0],
    [0xced3fa, 0xf97e39, 0x2281c0, 0x843e0e],
    [0xefe8fd, 0xf89146, 0x54a6f4, 0x701e8e],
    [0xfcd5e6, 0xf96729, 0xb985f4, 0x8f1553],
];
