//! The computer at Dots and Boxes. Both levels take any box; `medium` also avoids third sides.

use std::sync::atomic::AtomicBool;

use super::rules::{DotsAndBoxes, Line, View};
use crate::games::interface::Bot;
use crate::games::{Chance, Level};

pub struct Drawer {
    pub level: Level,
    pub chance: Chance,
}

impl Bot<DotsAndBoxes> for Drawer {
    fn choose(&mut self, view: &View, _: &AtomicBool) -> Option<Line> {
        let (paper, mut lines) = (&view.paper, view.paper.lines(false));
        let next_to =
            |line: Line, drawn: usize| paper.boxes_by(line).any(|(_, sides)| sides == drawn);
        self.chance.shuffle(&mut lines);
        lines.into_iter().max_by_key(|&line| {
            (
                next_to(line, 3),
                self.level != Level::Easy && !next_to(line, 2),
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Seed;
    use crate::games::interface::Rules;
    use crate::model::Seat;

    /// Every line that a level draws in this position, over many seeds.
    fn choices(level: Level, drawn: &[&str]) -> Vec<String> {
        let mut game = DotsAndBoxes::new(3, 3);
        for line in drawn {
            game.play(Seat::First, &DotsAndBoxes::parse(line).unwrap())
                .unwrap();
        }
        let choose = |seed| {
            Drawer {
                level,
                chance: Chance::new(Seed::numbered(seed)),
            }
            .choose(&game.view(None), &AtomicBool::new(false))
        };
        (0..60)
            .filter_map(choose)
            .map(|line| line.to_string())
            .collect()
    }

    #[test]
    fn both_levels_take_a_box_and_only_medium_avoids_a_third_side() {
        for level in [Level::Easy, Level::Medium] {
            assert!(
                choices(level, &["a1-b1", "a1-a2", "a2-b2"])
                    .iter()
                    .all(|line| line == "b1-b2")
            );
        }
        let gives_a_box = |level| {
            choices(level, &["a1-b1", "a1-a2"])
                .iter()
                .any(|line| line == "a2-b2" || line == "b1-b2")
        };
        assert!(gives_a_box(Level::Easy) && !gives_a_box(Level::Medium));
    }
}
