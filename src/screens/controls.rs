//! What stands around a browser's terminal: the key bar as buttons, the keyboard, and the targets for a finger.

use std::hash::BuildHasher;
use std::mem;

use foldhash::fast::FixedState;
use ratatui::layout::Rect;

use super::chrome;
use super::page::Page;
use crate::model::WebPath;
use crate::service::OneTimeLink;
use crate::term::{Device, Display, Key, KeyHint, Look, PageButton, PageField, ToPage};
use crate::text::t;

/// What the page has been told, so that a key that changes none of it sends none of it.
#[derive(Default)]
pub struct Controls {
    hash: u64,
    zones: Vec<Rect>,
    /// The address that leads back to where the session is.
    pub path: WebPath,
    /// Kept until the next, so that its link works.
    download: Option<OneTimeLink>,
    is_download_due: bool,
}

impl Controls {
    /// The page has been loaded again.
    pub fn forget(&mut self) {
        self.hash = 0;
        self.zones.clear();
    }

    /// Has the browser fetch a file.
    pub fn download(&mut self, link: OneTimeLink) {
        self.download = Some(link);
        self.is_download_due = true;
    }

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
            page.is_inviting(),
            look.lang,
            display.lacking,
            &self.path,
        ));
        if hash != self.hash {
            self.hash = hash;
            let field = field.map(|field| PageField {
                label: look.say(field.label),
                secret: field.secret,
            });
            let mut buttons = Vec::from_iter(hints.iter().map(|hint| button(hint, look)));
            if page.is_inviting() {
                buttons.insert(
                    0,
                    PageButton {
                        does: look.say(t::HINT_SHARE_LINK),
                        shares: true,
                        ..PageButton::default()
                    },
                );
            }
            news = vec![
                ToPage::Path(self.path.segments()),
                ToPage::Lang(look.lang),
                ToPage::Buttons(buttons),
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
        if mem::take(&mut self.is_download_due) {
            news.extend(
                self.download
                    .as_ref()
                    .map(|link| ToPage::Download(link.path.clone())),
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
        shares: false,
    }
}
