//! One-time links, by which a teacher's browser fetches or sends one file. They sign nobody in.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tokio::sync::{Notify, oneshot};
use tokio::time::Instant;

use super::base::Base;
use super::{Arcade, Export, MarksFormat, Member, Result, Slip, Staff, slips_page};
use crate::model::{AccountId, Lang, TableCode};

const LASTS: Duration = Duration::from_mins(Transfers::MINUTES as u64);

/// 70 bits, and short enough to type on another device.
const SECRET_LENGTH: usize = 16;

pub enum Download {
    /// Each of these two has the class's name.
    Marks(String),
    Results(String),
    /// All that is stored about the account of this name.
    Stored(String),
    Slips(Vec<Slip>),
}

pub enum Transfer {
    Download(Offered),
    Upload(Recipient),
}

/// A file that is made when it is fetched, with the rights that its teacher has then.
pub struct Offered {
    what: Download,
    account: AccountId,
    lang: Lang,
}

/// The session that waits for a file. It is woken whether or not one comes.
pub struct Recipient {
    file: oneshot::Sender<Vec<u8>>,
    /// After `file`, so that it is dropped last.
    _wakeup: WakeOnDrop,
}

struct WakeOnDrop(Arc<Notify>);

/// A link works only while its session holds this, since the room may have seen it.
pub struct OneTimeLink {
    /// Of its URL.
    pub path: String,
    pub lapses: Instant,
    _held: Arc<()>,
}

/// A session's end of a link for sending.
pub struct Upload {
    pub link: OneTimeLink,
    pub file: oneshot::Receiver<Vec<u8>>,
}

struct Offer {
    lapses: Instant,
    held: Weak<()>,
    transfer: Transfer,
}

pub struct Transfers {
    base: Arc<Base>,
    /// By their secrets.
    offers: Mutex<HashMap<String, Offer>>,
}

impl Transfers {
    pub const MINUTES: u32 = 5;

    /// The first segment of each link's path.
    pub const FOLDER: &str = "file";

    pub(super) fn new(base: &Arc<Base>) -> Self {
        Self {
            base: base.clone(),
            offers: Mutex::default(),
        }
    }

    /// What goes before a path, for a link that is opened from outside the page. Such a link is as good as a
    /// password, so there is none where passwords are refused.
    pub fn site(&self) -> Option<&str> {
        let Base {
            address, config, ..
        } = &*self.base;
        if !address.links_are_private() && !config.web_passwords_over_http {
            return None;
        }
        address.web.as_deref()
    }

    pub fn offer_download(&self, me: Member, what: Download) -> OneTimeLink {
        self.offer(Transfer::Download(Offered {
            what,
            account: me.id,
            lang: me.lang,
        }))
    }

    pub fn offer_upload(&self, me: Member) -> Upload {
        let (sender, file) = oneshot::channel();
        let recipient = Recipient {
            file: sender,
            _wakeup: WakeOnDrop(me.wakeup.clone()),
        };
        Upload {
            link: self.offer(Transfer::Upload(recipient)),
            file,
        }
    }

    fn offer(&self, transfer: Transfer) -> OneTimeLink {
        let secret = TableCode::random(SECRET_LENGTH).as_str().to_owned();
        let path = format!("/{}/{secret}", Self::FOLDER);
        let lapses = Instant::now() + LASTS;
        let held = Arc::new(());
        self.open_offers().insert(
            secret,
            Offer {
                lapses,
                held: Arc::downgrade(&held),
                transfer,
            },
        );
        OneTimeLink {
            path,
            lapses,
            _held: held,
        }
    }

    fn open_offers(&self) -> MutexGuard<'_, HashMap<String, Offer>> {
        let mut offers = self.offers.lock();
        offers.retain(|_, offer| Instant::now() < offer.lapses && offer.held.strong_count() > 0);
        offers
    }

    /// Looks at a link without using it up.
    pub fn peek<T>(&self, secret: &str, look: impl FnOnce(&Transfer) -> T) -> Option<T> {
        Some(look(&self.open_offers().get(secret)?.transfer))
    }

    pub fn take(&self, secret: &str) -> Option<Transfer> {
        Some(self.open_offers().remove(secret)?.transfer)
    }
}

impl Recipient {
    /// Returns whether the session was still waiting.
    pub fn deliver(self, file: Vec<u8>) -> bool {
        self.file.send(file).is_ok()
    }
}

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0.notify_one();
    }
}

impl Download {
    pub fn file_name(&self) -> String {
        match self {
            Self::Marks(_) => "marks.xlsx".into(),
            Self::Results(_) => "results.csv".into(),
            Self::Stored(name) => format!("{name}.txt"),
            Self::Slips(_) => "slips.html".into(),
        }
    }
}

impl Offered {
    pub fn file_name(&self) -> String {
        self.what.file_name()
    }

    pub async fn contents(self, arcade: &Arcade) -> Result<Vec<u8>> {
        let staff = Staff::of(arcade, self.account).await?;
        let mut file = Vec::new();
        match self.what {
            Download::Marks(class) => {
                let book = arcade.marks.of_class(&staff, &class).await?;
                file = book.into_file(MarksFormat::Xlsx, self.lang).await?;
            }
            Download::Results(class) => {
                let mut export = arcade.scores.export_class(&staff, &class).await?;
                file = export.header();
                while let Some(rows) = export.next().await? {
                    file.extend(Export::csv(rows));
                }
            }
            Download::Stored(name) => {
                let mut export = arcade
                    .personal_data
                    .export(&staff, &name, self.lang)
                    .await?;
                while let Some(facts) = export.next().await? {
                    for fact in facts {
                        file.extend((fact.text(self.lang) + "\n").bytes());
                    }
                }
            }
            Download::Slips(slips) => {
                file = slips_page::html(&arcade.address, &slips, self.lang).into()
            }
        }
        Ok(file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::Address;
    use crate::store;

    #[tokio::test]
    async fn a_link_lapses_after_its_minutes() {
        let (store, _folder) = store::tests::open();
        let arcade = Arcade::open(Arc::default(), store, Address::default())
            .await
            .unwrap();
        let offered = Offered {
            what: Download::Slips(Vec::new()),
            account: AccountId(1),
            lang: Lang::En,
        };
        let link = arcade.transfers.offer(Transfer::Download(offered));
        let secret = link.path.rsplit('/').next().unwrap();
        tokio::time::pause();
        tokio::time::advance(Duration::from_mins(4)).await;
        assert!(arcade.transfers.peek(secret, |_| ()).is_some());
        tokio::time::advance(Duration::from_mins(1)).await;
        assert!(arcade.transfers.take(secret).is_none());
    }
}
