//! One-time links, by which a teacher's browser fetches or sends one file. They sign nobody in.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};

use super::base::Base;
use super::{Arcade, Export, MarksFormat, Member, Result, Slip, Staff, slips_page};
use crate::model::{AccountId, Lang, TableCode};

const LASTS: Duration = Duration::from_mins(Transfers::MINUTES as u64);

/// 70 bits, and short enough to type on another device.
const SECRET_LENGTH: usize = 16;

/// A newer one ends the oldest.
const MOST_PER_ACCOUNT: usize = 8;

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

/// A session's end of a link for sending. The link works only while this is held.
pub struct Upload {
    /// Of its URL.
    pub path: String,
    pub lapses: Instant,
    pub file: oneshot::Receiver<Vec<u8>>,
}

struct Offer {
    secret: String,
    account: AccountId,
    lapses: Instant,
    transfer: Transfer,
}

pub struct Transfers {
    base: Arc<Base>,
    /// The oldest first.
    offers: Mutex<VecDeque<Offer>>,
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

    /// Returns the link's path.
    pub fn offer_download(&self, me: Member, what: Download) -> String {
        self.offer(
            me,
            Transfer::Download(Offered {
                what,
                account: me.id,
                lang: me.lang,
            }),
        )
    }

    pub fn offer_upload(&self, me: Member) -> Upload {
        let (sender, file) = oneshot::channel();
        let recipient = Recipient {
            file: sender,
            _wakeup: WakeOnDrop(me.wakeup.clone()),
        };
        Upload {
            lapses: Instant::now() + LASTS,
            path: self.offer(me, Transfer::Upload(recipient)),
            file,
        }
    }

    fn offer(&self, me: Member, transfer: Transfer) -> String {
        let mut offers = self.open_offers();
        let is_own = |offer: &Offer| offer.account == me.id;
        if offers.iter().filter(|offer| is_own(offer)).count() >= MOST_PER_ACCOUNT
            && let Some(oldest) = offers.iter().position(is_own)
        {
            offers.remove(oldest);
        }
        let secret = TableCode::random(SECRET_LENGTH).as_str().to_owned();
        let path = format!("/{}/{secret}", Self::FOLDER);
        offers.push_back(Offer {
            secret,
            account: me.id,
            lapses: Instant::now() + LASTS,
            transfer,
        });
        path
    }

    fn open_offers(&self) -> parking_lot::MutexGuard<'_, VecDeque<Offer>> {
        let is_awaited = |offer: &Offer| !matches!(&offer.transfer, Transfer::Upload(recipient) if recipient.file.is_closed());
        let mut offers = self.offers.lock();
        offers.retain(|offer| Instant::now() < offer.lapses && is_awaited(offer));
        offers
    }

    /// Looks at a link without using it up.
    pub fn peek<T>(&self, secret: &str, look: impl FnOnce(&Transfer) -> T) -> Option<T> {
        self.open_offers()
            .iter()
            .find(|offer| offer.secret == secret)
            .map(|offer| look(&offer.transfer))
    }

    pub fn take(&self, secret: &str) -> Option<Transfer> {
        let mut offers = self.open_offers();
        let index = offers.iter().position(|offer| offer.secret == secret)?;
        Some(offers.remove(index)?.transfer)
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
