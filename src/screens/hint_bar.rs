//! The bottom line: as many of the keys that work now as there is room for.

use std::borrow::Cow;

use ratatui::layout::Rect;

use crate::term::{Canvas, Hue, Key, KeyHint, Look, Target, Tint, inset, width};

const GAP: u16 = 2;
/// A page's first two hints, help and the way out.
const ESSENTIAL: usize = 4;

struct Label {
    keys: Cow<'static, str>,
    does: Cow<'static, str>,
    press: Option<Key>,
}

impl Label {
    fn width(&self) -> u16 {
        width(&self.keys) + u16::from(!self.does.is_empty()) + width(&self.does)
    }
}

fn total_width(labels: &[Label]) -> u16 {
    let with_gaps: u16 = labels.iter().map(|label| label.width() + GAP).sum();
    with_gaps.saturating_sub(GAP)
}

/// Lesser hints go first, from the right. Then `q` and `?`, which are on every page, lose their
/// words, and only then does the page lose one of its own. Enter stays longest.
fn fitting(key_hints: &[KeyHint], look: &Look, columns: u16) -> Vec<Label> {
    let label = |hint: &KeyHint| Label {
        keys: hint.keys(look.lang),
        does: look.say(hint.does),
        press: hint.press,
    };
    let mut labels: Vec<_> = key_hints.iter().map(label).collect();
    while total_width(&labels) > columns && labels.len() > 2 {
        let well_known = labels.iter().rposition(|label| {
            matches!(label.press, Some(Key::Char('q' | '?'))) && !label.does.is_empty()
        });
        if labels.len() <= ESSENTIAL
            && let Some(index) = well_known
        {
            labels[index].does = "".into();
        } else {
            let mut own = labels[..labels.len() - 2].iter();
            let spare = own.rposition(|label| label.press != Some(Key::Enter));
            labels.remove(spare.unwrap_or(0));
        }
    }
    labels
}

pub fn draw(canvas: &mut Canvas, row: Rect, key_hints: &[KeyHint]) {
    let look = canvas.look;
    let labels = fitting(key_hints, &look, row.width.saturating_sub(1));
    let bar = if look.rich() {
        look.on(Tint::BLACK)
    } else {
        look.text()
    };
    canvas.fill(row, ' ', bar);
    let margin = row.width.saturating_sub(total_width(&labels)).div_ceil(2);
    let mut rest = inset(row, margin, 0, 0, 0);
    for label in labels {
        let spot = Rect {
            width: label.width().min(rest.width),
            ..rest
        };
        let after_keys = canvas.text(spot, &label.keys, look.pen(look.tint(Hue::Yellow)).bold());
        canvas.text(inset(after_keys, 1, 0, 0, 0), &label.does, bar);
        if let Some(key) = label.press {
            canvas.clickable(spot, Target::Key(key));
        }
        rest = inset(rest, spot.width + GAP, 0, 0, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Lang;
    use crate::text::t;

    #[test]
    fn a_games_own_keys_outlast_the_words_of_the_common_ones() {
        let key_hints = [
            KeyHint::group("←↑↓→", t::HINT_MOVE),
            KeyHint::key(Key::Enter, t::HINT_TURN),
            KeyHint::letter('x', t::HINT_RESIGN),
            KeyHint::letter('?', t::HINT_HELP),
            KeyHint::letter('q', t::HINT_LEAVE),
        ];
        let line = |columns| {
            let labels = fitting(&key_hints, &Look::usual(Lang::En), columns);
            let words = |label: &Label| format!("{} {}", label.keys, label.does).trim().to_owned();
            labels.iter().map(words).collect::<Vec<_>>().join("  ")
        };
        assert_eq!(
            line(49),
            "←↑↓→ move  Enter turn  x give up  ? help  q leave"
        );
        assert_eq!(line(48), "←↑↓→ move  Enter turn  ? help  q leave");
        assert_eq!(line(29), "←↑↓→ move  Enter turn  ?  q");
        assert_eq!(line(20), "Enter turn  ?  q");
    }
}
