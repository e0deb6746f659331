//! What stands around a browser's terminal: the key bar as buttons, the keyboard, and the targets for a finger.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use ratatui::layout::Rect;

use super::chrome;
use super::page::Page;
use crate::term::{Device, Display, Key, KeyHint, Look, PageButton, PageField, ToPage};

/// What the page has been told, so that a key that changes none of it sends none of it.
#[derive(Default)]
pub struct Controls {
    hash: u64,
    zones: Vec<Rect>,
}

impl Controls {
    /// What has changed with the frame that `display` has just drawn.
    pub fn news(&mut self, page: &dyn Page, look: Look, display: &Display) -> Vec<ToPage> {
        let mut news = Vec::new();
        let hints = chrome::key_hints(page);
        let field = page.text_field();
        let hash = FixedState::default().hash_one((
            &hints,
            field,
            page.swipe(),
            page.upload_path(),
            look.lang,
            display.lacking,
        ));
        if hash != self.hash {
            self.hash = hash;
            let field = field.map(|field| PageField {
                label: look.say(field.label),
                secret: field.secret,
            });
            news = vec![
                ToPage::Lang(look.lang),
                ToPage::Buttons(hints.iter().map(|hint| button(hint, look)).collect()),
                ToPage::Field(field),
                ToPage::Swipe(page.swipe()),
                ToPage::Upload(page.upload_path().map(String::from)),
            ];
            news.extend(
                display
                    .lacking
                    .map(|size| ToPage::Room([size.width, size.height])),
            );
        }
        if look.device == Device::Touch && !display.clickable_areas().eq(self.zones.iter().copied())
        {
            self.zones = display.clickable_areas().collect();
            news.push(ToPage::Zones(
                self.zones
                    .iter()
                    .map(|zone| [zone.x, zone.y, zone.width, zone.height])
                    .collect(),
            ));
        }
        news
    }
}

fn button(hint: &KeyHint, look: Look) -> PageButton {
    PageButton {
        key: match hint.press {
            Some(Key::Ctrl(_)) => "".into(),
            _ => hint.keys(look.lang),
        },
        does: look.say(hint.does),
        sends: hint.press.and_then(Key::sequence),
    }
}
