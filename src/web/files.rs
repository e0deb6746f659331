//! The two steps of a one-time link: a page that uses nothing up, and then the transfer.

use http_body_util::{BodyExt, Limited};
use hyper::StatusCode;
use hyper::body::{Body, Incoming};
use hyper::header::{CONTENT_DISPOSITION, HeaderValue};

use super::client::Client;
use super::pages::{self, Response};
use crate::model::unaccented;
use crate::service::{Arcade, Transfer};
use crate::text::t;

/// A link's preview sees only this.
pub fn offer(arcade: &Arcade, client: Client, secret: &str) -> Response {
    let page = arcade.transfers.peek(secret, |transfer| match transfer {
        Transfer::Download(offered) => pages::download(arcade, client.lang, offered.file_name()),
        Transfer::Upload(_) => pages::upload(arcade, client.lang),
    });
    page.unwrap_or_else(|| pages::message(arcade, client, StatusCode::GONE, t::WEB_LINK_IS_SPENT))
}

pub async fn transfer(arcade: &Arcade, client: Client, secret: &str, body: Incoming) -> Response {
    let most = arcade.config.limits.import_bytes.count();
    let too_large = || {
        pages::message(
            arcade,
            client,
            StatusCode::PAYLOAD_TOO_LARGE,
            t::WEB_FILE_TOO_LARGE.with("n", most),
        )
    };
    let spent = || pages::message(arcade, client, StatusCode::GONE, t::WEB_LINK_IS_SPENT);
    // A file that is known to be too large does not use up the link.
    if body.size_hint().lower() > most as u64 {
        return too_large();
    }
    match arcade.transfers.take(secret) {
        None => spent(),
        Some(Transfer::Download(offered)) => {
            let name = offered.file_name();
            match offered.contents(arcade).await {
                Ok(contents) => attachment(&name, contents),
                Err(refusal) => pages::message(arcade, client, StatusCode::FORBIDDEN, refusal.why),
            }
        }
        Some(Transfer::Upload(recipient)) => {
            let Ok(file) = Limited::new(body, most).collect().await else {
                return too_large();
            };
            if !recipient.deliver(file.to_bytes().into()) {
                return spent();
            }
            pages::message(arcade, client, StatusCode::OK, t::WEB_FILE_SENT)
        }
    }
}

fn attachment(name: &str, contents: Vec<u8>) -> Response {
    let name = String::from_iter(
        unaccented(name).filter(|c| c.is_ascii_alphanumeric() || "._-".contains(*c)),
    );
    let mut response = pages::of_type("application/octet-stream", contents);
    if let Ok(value) = HeaderValue::try_from(format!("attachment; filename=\"{name}\"")) {
        response.headers_mut().insert(CONTENT_DISPOSITION, value);
    }
    response
}
