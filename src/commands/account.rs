//! Signing in and managing keys, in lines.

use serde_json::json;

use super::{Console, Result};
use crate::service::Visitor;
use crate::text::t;

pub async fn sign_in(console: &mut Console<'_>, visitor: &mut Visitor) -> Result {
    console
        .say(if visitor.is_stranger() {
            t::MEMBERS_ONLY
        } else {
            t::SIGN_IN
        })
        .await?;
    let usual = visitor.login.user.clone();
    let name = console
        .ask(visitor, t::NAME_OR_USUAL.with("name", &usual), false)
        .await?;
    let password = console.ask(visitor, t::FIELD_PASSWORD, true).await?;
    visitor
        .sign_in(
            if name.trim().is_empty() {
                &usual
            } else {
                &name
            },
            &password,
        )
        .await?;
    console
        .say(t::YOU_ARE.with("name", &visitor.account.name))
        .await
}

pub async fn sign_up(console: &mut Console<'_>, visitor: &mut Visitor) -> Result {
    let name = console.ask(visitor, t::FIELD_NAME, false).await?;
    let password = console.ask(visitor, t::FIELD_PASSWORD, true).await?;
    let repeated = console.ask(visitor, t::FIELD_REPEAT, true).await?;
    visitor.sign_up(&name, &password, &repeated).await?;
    console
        .say(t::YOU_ARE.with("name", &visitor.account.name))
        .await
}

pub async fn keys(console: &Console<'_>, visitor: &Visitor) -> Result {
    let row = |key: String| {
        let in_use = visitor.login.key.as_ref() == Some(&key);
        (
            json!({"key": key, "in_use": in_use}),
            vec![
                key,
                if in_use {
                    console.text(t::THIS_KEY)
                } else {
                    String::new()
                },
            ],
        )
    };
    console
        .report(
            visitor.keys().await?.into_iter().map(row).collect(),
            t::NO_KEYS,
        )
        .await
}

pub async fn link(console: &Console<'_>, visitor: &mut Visitor, code: Option<String>) -> Result {
    let Some(code) = code else {
        let code = visitor.link_code()?;
        if console.json {
            return console.object(json!({"code": code})).await;
        }
        return console
            .say(t::LINK_CODE.with(
                "line",
                format!("{} link {code}", visitor.arcade.address.ssh("", "")),
            ))
            .await;
    };
    visitor.redeem(&code).await?;
    super::reports::whoami(console, visitor).await
}
