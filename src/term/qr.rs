//! QR codes, in black on white whatever the theme, since that is what cameras expect.

use qrcodegen::QrCodeEcc;
use ratatui::layout::{Rect, Size};

use super::{Canvas, Pixels, Tint};

/// The light modules on each side. The standard asks for four, and readers need one.
const MARGIN: i32 = 2;

pub struct QrCode(qrcodegen::QrCode);

impl QrCode {
    pub fn of(text: &str) -> Option<Self> {
        qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low)
            .ok()
            .map(Self)
    }

    /// In modules, with the margin.
    pub fn side(&self) -> u16 {
        (self.0.size() + 2 * MARGIN) as u16
    }

    pub fn dark_modules(&self) -> impl Iterator<Item = (u16, u16)> {
        let side = self.side();
        let all = (0..side).flat_map(move |y| (0..side).map(move |x| (x, y)));
        all.filter(|&(x, y)| {
            self.0
                .get_module(i32::from(x) - MARGIN, i32::from(y) - MARGIN)
        })
    }

    /// The pixels to a module, at the largest that fits in `room`.
    fn scale(&self, room: Size) -> u16 {
        room.width.min(room.height * 2) / self.side()
    }

    /// The cells that it would take in `room`, if it fits.
    pub fn fit(&self, room: Size) -> Option<Size> {
        let side = self.side() * self.scale(room);
        (side > 0).then_some(Size::new(side, side.div_ceil(2)))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let scale = self.scale(area.as_size());
        let whole = Pixels::from(area);
        canvas.paint(whole, Tint::WHITE);
        for (x, y) in self.dark_modules() {
            canvas.paint(
                Pixels::new(whole.x + x * scale, whole.y + y * scale, scale, scale),
                Tint::BLACK,
            );
        }
    }
}
