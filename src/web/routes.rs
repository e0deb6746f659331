//! What each request is answered with. None of them takes a seat or makes an account.

use hyper::body::Incoming;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::upgrade::OnUpgrade;
use hyper::{Method, Request, StatusCode};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::client::Client;
use super::files;
use super::pages::{self, Response};
use crate::model::WebPath;
use crate::service::{Arcade, Transfers};
use crate::text::t;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

const ON_EVERY_RESPONSE: [(HeaderName, &str); 6] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    // A browser would hold six idle connections, and a school has one limit for them all.
    (header::CONNECTION, "close"),
];

pub struct Answer {
    pub response: Response,
    pub upgrade: Option<Upgrade>,
}

/// A connection that becomes a WebSocket once its answer is sent.
pub struct Upgrade {
    pub stream: OnUpgrade,
    pub client: Client,
}

pub async fn answer(arcade: &Arcade, client: Client, mut request: Request<Incoming>) -> Answer {
    let path = request.uri().path().to_owned();
    let segments = Vec::from_iter(path.split('/').filter(|segment| !segment.is_empty()));
    let reads = matches!(*request.method(), Method::GET | Method::HEAD);
    let refuse = |status, why| pages::message(arcade, client, status, why);
    let mut upgrade = None;
    let mut response = match segments[..] {
        [Transfers::FOLDER, _] if !client.may_send_passwords => {
            refuse(StatusCode::FORBIDDEN, t::WEB_FILES_NEED_HTTPS)
        }
        [Transfers::FOLDER, secret] if reads => files::offer(arcade, client, secret),
        [Transfers::FOLDER, secret] if request.method() == Method::POST => {
            files::transfer(arcade, client, secret, request.into_body()).await
        }
        _ if !reads => refuse(StatusCode::METHOD_NOT_ALLOWED, t::WEB_NO_SUCH_PAGE),
        ["page", "socket"] if !client.is_own_page => {
            refuse(StatusCode::FORBIDDEN, t::WEB_NO_SUCH_PAGE)
        }
        ["page", "socket"] => match create_response_with_body(&request, Default::default) {
            Ok(response) => {
                upgrade = Some(Upgrade {
                    stream: hyper::upgrade::on(&mut request),
                    client,
                });
                response
            }
            Err(_) => refuse(StatusCode::BAD_REQUEST, t::WEB_NO_SUCH_PAGE),
        },
        ["page", name] if let Some(response) = pages::asset(name) => response,
        ["plain", ref rest @ ..] if WebPath::parse(rest).is_some() => {
            pages::plain(arcade, client.lang)
        }
        _ if WebPath::parse(&segments).is_some() => pages::screen(arcade, client.lang),
        _ => refuse(StatusCode::NOT_FOUND, t::WEB_NO_SUCH_PAGE),
    };
    let headers = response.headers_mut();
    for (name, value) in ON_EVERY_RESPONSE {
        headers
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    Answer { response, upgrade }
}
