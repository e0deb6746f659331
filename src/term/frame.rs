//! A frame is a stack of regions, and only those whose inputs have changed are drawn.
//!
//! A screen has no other way to a [`Canvas`]. What draws a region is a plain `fn`, which can capture
//! nothing, so it sees only its inputs, its area and the look, and all three are in the region's key.
//! A region hides whatever is under it, so no region depends on another.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};
use std::mem;
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use foldhash::quality::RandomState;
use hashlink::LruCache;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::canvas::Picture;
use super::paint::Painter;
use super::{Canvas, Input, Look, Mouse, Target, Timing};

/// With [`LARGEST_SHARED`], this bounds a thread's shared pictures at 4 MiB.
const SHARED_PICTURES: usize = 128;
const LARGEST_SHARED: u32 = 4096;

static KEYS: LazyLock<RandomState> = LazyLock::new(RandomState::default);

thread_local! {
    /// Widgets and posters are dear, and a crowd mostly looks at the same ones, so they are drawn once for all.
    pub(super) static SHARED: RefCell<LruCache<u64, Rc<Picture>>> = RefCell::new(LruCache::new(SHARED_PICTURES));
}

/// What a session remembers of a region that its terminal shows.
#[derive(Default)]
struct Region {
    key: u64,
    /// Within its area.
    covers: Rect,
    /// What it would cover if there were room.
    wants: Rect,
    zones: Vec<(Rect, Target)>,
    /// No timer was running in it.
    is_still: bool,
}

/// What one terminal shows.
#[derive(Default)]
pub struct Display {
    painter: Painter,
    /// The lowest first.
    regions: Vec<Region>,
    /// The regions below this one take no clicks.
    first_clickable: usize,
    /// The size that the last frame needed, if that was more than it had.
    pub lacking: Option<Size>,
    /// In tests, every frame is compared with one drawn from nothing.
    #[cfg(test)]
    pub(super) referee: super::tests::Referee,
}

pub struct Frame<'a> {
    pub look: Look,
    area: Rect,
    timing: &'a mut Timing,
    regions: &'a mut Vec<Region>,
    first_clickable: usize,
    lacking: Option<Size>,
    /// The panels so far, on whose colour later regions start.
    panels: Vec<Rect>,
    /// For each region so far, its picture if it has been drawn.
    pictures: Vec<Option<Rc<Picture>>>,
    count: usize,
    /// Regions have come, gone or moved, so any of them may show where it did not before.
    rearranged: bool,
}

impl Display {
    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.painter.forget();
    }

    /// Lays out a frame and returns what must be sent, which is nothing if nothing changed.
    /// `lay_out` may be called twice.
    pub fn frame(
        &mut self,
        size: Size,
        look: Look,
        timing: &mut Timing,
        mut lay_out: impl FnMut(&mut Frame),
    ) -> Vec<u8> {
        let out = self.update(size, look, timing, &mut lay_out);
        #[cfg(test)]
        super::tests::check(self, size, look, timing, &out, &mut lay_out);
        out
    }

    pub(super) fn update(
        &mut self,
        size: Size,
        look: Look,
        timing: &mut Timing,
        lay_out: &mut dyn FnMut(&mut Frame),
    ) -> Vec<u8> {
        let mut out = Vec::with_capacity(3000);
        if self.painter.prepare(size, look, &mut out) {
            self.regions.clear();
        }
        let mut frame = Frame {
            look,
            area: Rect::new(0, 0, size.width, size.height),
            timing,
            pictures: Vec::with_capacity(self.regions.len()),
            regions: &mut self.regions,
            first_clickable: 0,
            lacking: None,
            panels: Vec::new(),
            count: 0,
            rearranged: false,
        };
        frame.run(lay_out);
        if frame.rearranged && frame.pictures.iter().any(Option::is_none) {
            frame.run(lay_out);
        }
        self.first_clickable = frame.first_clickable;
        self.lacking = frame.lacking;
        for (index, picture) in frame.pictures.into_iter().enumerate() {
            let Some(picture) = picture else { continue };
            let shown = self.regions[index].covers;
            if shown.is_empty() {
                continue;
            }
            self.painter.warm_up(shown);
            let above = self.regions[index + 1..].iter().map(|region| region.covers);
            let above: Vec<_> = above.filter(|covers| covers.intersects(shown)).collect();
            for row in shown.rows() {
                for run in uncovered(row, &above) {
                    let cells = picture.cells.run(run.x, run.y, run.width);
                    self.painter.paint(run.as_position(), cells, &mut out);
                }
            }
        }
        out
    }

    /// What takes clicks now, the lowest first.
    fn zones(&self) -> impl DoubleEndedIterator<Item = &(Rect, Target)> {
        self.regions
            .iter()
            .skip(self.first_clickable)
            .flat_map(|region| &region.zones)
    }

    pub fn clickable_areas(&self) -> impl Iterator<Item = Rect> {
        self.zones().map(|(area, _)| *area)
    }

    /// What the mouse means at a place.
    pub fn hit(&self, mouse: Mouse, at: Position) -> Option<Input> {
        let (zone, topmost) = self.zones().rfind(|(area, _)| area.contains(at))?;
        match *topmost {
            Target::Key(key) => (mouse == Mouse::Press).then_some(Input::Key(key)),
            Target::Item(item) => Some(Input::Mouse(mouse, item)),
            Target::Cells => Some(Input::Mouse(
                mouse,
                usize::from(at.y - zone.y) * usize::from(zone.width) + usize::from(at.x - zone.x),
            )),
        }
    }
}

/// The parts of a row that none of `above` hides.
fn uncovered(row: Rect, above: &[Rect]) -> impl Iterator<Item = Rect> {
    let mut x = row.x;
    std::iter::from_fn(move || {
        while let Some(over) = above
            .iter()
            .find(|over| over.contains(Position::new(x, row.y)))
        {
            x = over.right();
        }
        let further = above
            .iter()
            .filter(|over| over.x > x && over.intersects(row));
        let end = further.map(|over| over.x).fold(row.right(), u16::min);
        let run = Rect::new(x, row.y, end.saturating_sub(x), 1);
        x = end;
        (!run.is_empty()).then_some(run)
    })
}

impl Frame<'_> {
    fn run(&mut self, lay_out: &mut dyn FnMut(&mut Frame)) {
        self.count = 0;
        self.first_clickable = 0;
        self.panels.clear();
        self.region(self.area, &(), |_, _, ()| {});
        lay_out(self);
        self.rearranged |= self.count < self.regions.len();
        self.regions.truncate(self.count);
        self.pictures.truncate(self.count);
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Asks for another frame, for inputs that follow the time.
    pub fn redraw_in(&mut self, delay: Duration) {
        self.timing.change_in(delay);
    }

    /// A browser answers by making its cells smaller.
    pub fn ask_for_room(&mut self, needed: Size) {
        self.lacking = Some(needed);
    }

    /// Nothing that is drawn so far takes clicks.
    pub fn block_clicks(&mut self) {
        self.first_clickable = self.count;
    }

    /// Regions that are laid within `area` from now on start in the colour of a panel.
    pub fn raise(&mut self, area: Rect) {
        self.panels.push(area);
    }

    /// Lays a region over those before it. `draw` gets it blank, and is not called while the terminal
    /// already shows these inputs there. Returns the area that it covers, or would if there were room.
    pub fn region<T: Hash + ?Sized>(
        &mut self,
        area: Rect,
        inputs: &T,
        draw: fn(&mut Canvas, Rect, &T),
    ) -> Rect {
        let area = area.intersection(self.area);
        let is_raised = self.panels.iter().any(|panel| panel.union(area) == *panel);
        let key = KEYS.hash_one((draw, area, is_raised, self.look, inputs));
        self.place(key, area, is_raised, &|canvas| draw(canvas, area, inputs))
    }

    fn place(&mut self, key: u64, area: Rect, is_raised: bool, draw: &dyn Fn(&mut Canvas)) -> Rect {
        let index = self.count;
        self.count += 1;
        self.pictures
            .resize(self.count.max(self.pictures.len()), None);
        let old = self.regions.get(index);
        if let Some(old) = old
            && old.key == key
            && (self.pictures[index].is_some() || (old.is_still && !self.rearranged))
        {
            return old.wants;
        }
        let old_covers = old.map(|old| old.covers);
        let surface = if is_raised {
            self.look.raised()
        } else {
            self.look.page()
        };
        let (picture, is_still) = self.picture(key, area, surface, draw);
        let wants = picture.covers;
        let covers = wants.intersection(area);
        self.rearranged |= old_covers != Some(covers);
        if index == self.regions.len() {
            self.regions.push(Region::default());
        }
        let region = &mut self.regions[index];
        let mut zones = mem::take(&mut region.zones);
        zones.clone_from(&picture.zones);
        *region = Region {
            key,
            covers,
            wants,
            zones,
            is_still,
        };
        self.pictures[index] = Some(picture);
        wants
    }

    /// A region's picture, and whether it is still.
    fn picture(
        &mut self,
        key: u64,
        area: Rect,
        surface: Style,
        draw: &dyn Fn(&mut Canvas),
    ) -> (Rc<Picture>, bool) {
        if let Some(picture) = SHARED.with_borrow_mut(|shared| shared.get(&key).cloned()) {
            return (picture, true);
        }
        let mut canvas = Canvas::on(surface, area, self.look, self.timing.fresh());
        draw(&mut canvas);
        self.timing.merge(canvas.timing);
        let is_still = canvas.timing.is_still();
        let picture = Rc::new(canvas.picture);
        if is_still && picture.is_shared && area.area() <= LARGEST_SHARED {
            SHARED.with_borrow_mut(|shared| shared.insert(key, picture.clone()));
        }
        (picture, is_still)
    }
}
