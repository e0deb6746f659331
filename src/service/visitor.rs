//! One session, and the account that it acts as.

use std::sync::Arc;

use tokio::sync::Notify;

use super::login::Identity;
use super::{Arcade, Login, Member, Result, Staff};
use crate::lobby::{Ejection, Mailbox, Notice};
use crate::model::{Account, Lang, Name, Prefs, SECRET_LENGTH, TableCode};
use crate::store::Pause;
use crate::text::{Code, t};

pub struct Visitor {
    pub arcade: Arc<Arcade>,
    pub account: Account,
    pub mailbox: Arc<Mailbox>,
    pub login: Arc<Login>,
    /// The account that the SSH user names, if that is someone else's.
    pub namesake: Option<Box<Account>>,
    /// The password sent with the login was not accepted.
    pub wrong_password: bool,
    /// From `--lang`.
    pub asked_lang: Option<Lang>,
    /// From the client's `LANG` or `LC_*`.
    pub locale: Option<Lang>,
}

impl Visitor {
    /// Lets a session in.
    pub async fn admit(
        arcade: &Arc<Arcade>,
        login: &Arc<Login>,
        wakeup: Arc<Notify>,
    ) -> Result<Self> {
        let mut identity = login.identity.lock().await;
        let known = arcade.accounts.recognise(login, &identity).await?;
        let wrong_password =
            known.is_none() && matches!(*identity, Identity::Unknown { password: Some(_) });
        if let Some(account) = &known {
            drop(arcade.turn(account.id).await);
        }
        arcade.access.check(known.as_ref(), login.address).await?;
        let mut account = match known {
            Some(account) => account,
            None => {
                let account = arcade.accounts.create_for_newcomer(login).await?;
                login.keep_signed_in(&account).await?;
                account
            }
        };
        let id = account.id;
        // Settings reach the lobby before the disk.
        if let Some(online) = arcade.lobby.presence.account(id) {
            account.prefs = online.prefs;
        }
        *identity = Identity::Account(id);
        if account.pupil {
            // `class slips` must know, even if the server dies before they leave.
            arcade.store.write_later(move |db| db.mark_seen(id));
        }

        let mut namesake = None;
        if !arcade.access.members_only()
            && Name::from_ssh_user(&login.user).is_some()
            && Name::folded(&login.user) != Name::folded(&account.name)
        {
            let user = login.user.clone();
            let other = arcade.read(move |db| db.account_named(&user)).await?;
            namesake = other.filter(|other| !other.guest).map(Box::new);
        }
        let mailbox = Mailbox::new(login.address, login.browser.is_some(), wakeup);
        arcade.lobby.presence.arrive(&account, &mailbox)?;
        if arcade.access.is_stopping() {
            mailbox.eject(arcade.access.stopping_notice(id));
        }
        Ok(Self {
            arcade: arcade.clone(),
            account,
            mailbox,
            login: login.clone(),
            namesake,
            wrong_password,
            asked_lang: None,
            locale: None,
        })
    }

    /// A stranger to an arcade for members may do nothing but sign in.
    pub fn is_stranger(&self) -> bool {
        self.account.guest && self.arcade.access.members_only()
    }

    pub fn member(&self) -> Result<Member<'_>> {
        if self.is_stranger() {
            return Err(Code::Refused.because(t::MEMBERS_ONLY));
        }
        Ok(Member {
            account: &self.account,
            lang: self.lang(),
            is_in_browser: self.is_in_browser(),
            wakeup: &self.mailbox.wakeup,
        })
    }

    pub async fn staff(&self) -> Result<Staff> {
        Staff::of(&self.arcade, self.account.id).await
    }

    /// Whether the SSH user names a pupil's account, as the line on their slip does.
    pub fn came_as_pupil(&self) -> bool {
        self.namesake.as_ref().is_some_and(|account| account.pupil)
    }

    /// From `--lang`, then the account's setting, the client's locale, the host's default.
    pub fn lang(&self) -> Lang {
        let own = self.asked_lang.or(self.account.prefs.lang).or(self.locale);
        own.unwrap_or(self.arcade.config.language)
    }

    /// The next thing to tell the player. Any change to the account is taken in on the way.
    /// Unless `challenges` are wanted now, they wait.
    pub fn notice(&mut self, challenges: bool) -> Option<Notice> {
        if let Some(account) = self.mailbox.changed_account()
            && account.id == self.account.id
        {
            self.account = account;
        }
        let is_news = |notice: &Notice| match (notice, self.member()) {
            (_, Err(_)) => false,
            (Notice::Text(_), _) => true,
            (Notice::Challenge(code, _), Ok(me)) => {
                let open = self.arcade.matches.challenges(me);
                open.iter().any(|table| table.config.code == *code)
            }
        };
        std::iter::from_fn(|| self.mailbox.notice(challenges)).find(is_news)
    }

    /// The pause that one of their classes is in.
    pub fn pause(&self) -> Option<Arc<Pause>> {
        self.arcade.lobby.pauses.of_pupil(self.account.id)
    }

    /// Takes effect at once, without waiting for the disk.
    pub fn set_prefs(&mut self, prefs: Prefs) {
        self.account.prefs = prefs.clone();
        self.arcade.accounts.set_prefs(self.account.id, prefs);
    }

    pub async fn rename(&mut self, typed: &str) -> Result {
        let accounts = &self.arcade.accounts;
        self.account = accounts.rename_self(self.member()?, typed).await?;
        Ok(())
    }

    /// For this connection only: its key stays with the account that has it.
    pub async fn sign_in(&mut self, name: &str, password: &str) -> Result {
        let accounts = &self.arcade.accounts;
        let found = accounts
            .verified(name.trim(), password, &self.login)
            .await?;
        let account = found.ok_or(Code::Refused.because(t::WRONG_PASSWORD))?;
        self.switch_to(account).await
    }

    /// Keeps a guest under a name and password. For anyone else it makes a second account, as a
    /// pupil behind a shared key needs.
    pub async fn sign_up(&mut self, name: &str, password: &str, repeated: &str) -> Result {
        self.login.check_may_send_passwords()?;
        let accounts = &self.arcade.accounts;
        let account = accounts.sign_up(&self.account, name, password, repeated);
        self.switch_to(account.await?).await
    }

    pub fn is_in_browser(&self) -> bool {
        self.login.browser.is_some()
    }

    /// Only a browser stays signed in, and a guest has nothing to sign in to again.
    pub fn can_sign_out(&self) -> bool {
        self.is_in_browser() && !self.account.guest
    }

    /// Ends the session too.
    pub async fn sign_out(&self) -> Result {
        if let Some(browser) = &self.login.browser {
            browser.sign_out().await?;
        }
        self.mailbox.eject(Ejection::expected(t::SIGNED_OUT));
        Ok(())
    }

    /// Takes a code for linking a key, or a guest's code for coming back.
    pub async fn redeem(&mut self, typed: &str) -> Result {
        let arcade = self.arcade.clone();
        let code = TableCode::typed(typed);
        let redeemed = arcade.keys.redeem(&code, &self.login).await?;
        self.switch_to(redeemed.account).await?;
        if redeemed.links_key {
            arcade.keys.link(self.member()?, &self.login).await?;
        }
        Ok(())
    }

    /// Reads what follows `resume`: a table's code, or a guest's secret one, which makes this session
    /// that guest again.
    pub async fn code_to_resume(&mut self, typed: Option<&str>) -> Result<Option<TableCode>> {
        self.member()?;
        let mut code = typed.map(TableCode::typed);
        if let Some(secret) = code.take_if(|code| code.as_str().len() == SECRET_LENGTH) {
            self.redeem(secret.as_str()).await?;
        }
        Ok(code)
    }

    /// Acts as another account for the rest of this connection. A guest's games and records go along.
    async fn switch_to(&mut self, account: Account) -> Result {
        let arcade = &self.arcade;
        let old = self.account.clone();
        let id = account.id;
        if id != old.id {
            let address = self.login.address;
            arcade.access.check(Some(&account), address).await?;
            let mut identity = self.login.identity.lock().await;
            arcade.lobby.presence.arrive(&account, &self.mailbox)?;
            arcade.lobby.presence.depart(old.id, &self.mailbox);
            *identity = Identity::Account(id);
            arcade.store.write_later(move |db| db.mark_seen(id));
        }
        self.account = account;
        self.namesake = None;
        self.wrong_password = false;
        if old.guest && id != old.id {
            arcade.accounts.absorb(old.id, &self.account).await?;
        }
        self.login.keep_signed_in(&self.account).await
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        let id = self.account.id;
        self.arcade.lobby.presence.depart(id, &self.mailbox);
        self.arcade.store.write_later(move |db| db.mark_seen(id));
    }
}
