//! One's own account, in lines: who one is, signing in, and keys.

use super::json::ReportRow;
use super::rows::Rows;
use super::{Console, Result};
use crate::service::{Arcade, Login, Member, Visitor};
use crate::text::{Code, t};

pub async fn whoami(console: &Console<'_>, visitor: &Visitor) -> Result {
    let name = &visitor.account.name;
    let guest = visitor.account.guest;
    let key = visitor.login.key.as_deref();
    if console.json {
        return console.object(ReportRow::Whoami { name, guest, key }).await;
    }
    let you = if guest { t::YOU_ARE_GUEST } else { t::YOU_ARE };
    console.say(you.with("name", name)).await?;
    if let Some(key) = key {
        console.say(t::YOUR_KEY.with("key", key)).await?;
    }
    mention_namesake(console, visitor).await
}

pub async fn mention_namesake(console: &Console<'_>, visitor: &Visitor) -> Result {
    match &visitor.namesake {
        Some(other) => {
            console
                .say(t::NAMESAKE_LINE.with("name", &other.name))
                .await
        }
        None => Ok(()),
    }
}

pub async fn sign_in(console: &mut Console<'_>, visitor: &mut Visitor) -> Result {
    visitor.login.check_may_send_passwords()?;
    let why = visitor.member().map_or(t::MEMBERS_ONLY, |_| t::SIGN_IN);
    console.say(why).await?;
    let question = if Login::is_guest(&visitor.login.user) {
        t::FIELD_NAME.into()
    } else {
        t::NAME_OR_USUAL.with("name", &visitor.login.user)
    };
    let mut name = console.ask(visitor, question).await?;
    if name.trim().is_empty() {
        name = visitor.login.user.clone();
    }
    let password = console.ask_hidden(visitor, t::FIELD_PASSWORD).await?;
    visitor.sign_in(&name, &password).await?;
    let words = t::YOU_ARE.with("name", &visitor.account.name);
    console.say(words).await
}

pub async fn sign_up(console: &mut Console<'_>, visitor: &mut Visitor) -> Result {
    visitor.login.check_may_send_passwords()?;
    if visitor.arcade.access.members_only() {
        return Err(Code::Refused.because(t::MEMBERS_ONLY).into());
    }
    let name = console.ask(visitor, t::FIELD_NAME).await?;
    let password = console.ask_hidden(visitor, t::FIELD_PASSWORD).await?;
    let repeated = console.ask_hidden(visitor, t::FIELD_REPEAT).await?;
    visitor.sign_up(&name, &password, &repeated).await?;
    let words = t::YOU_ARE.with("name", &visitor.account.name);
    console.say(words).await
}

pub async fn keys(console: &Console<'_>, visitor: &Visitor) -> Result {
    let mut rows = Rows::new(console);
    let this_key = console.text(t::THIS_KEY);
    for key in &visitor.arcade.keys.of(visitor.member()?).await? {
        let in_use = visitor.login.key.as_ref() == Some(key);
        let mark = if in_use { &this_key } else { "" };
        rows.add(ReportRow::Key { key, in_use }, &[key, mark]).await;
    }
    rows.print(t::NO_KEYS).await
}

pub async fn link_code(console: &Console<'_>, arcade: &Arcade, me: Member<'_>) -> Result {
    let code = arcade.keys.link_code(me)?;
    let line = format!("{} link {code}", arcade.address.ssh("", ""));
    let words = t::LINK_CODE.with("line", line);
    console.either(ReportRow::LinkCode { code }, words).await
}

pub async fn link(console: &Console<'_>, visitor: &mut Visitor, code: &str) -> Result {
    visitor.redeem(code).await?;
    whoami(console, visitor).await
}
