//! The files in `page/`, as responses. In an HTML file `{{name}}` stands for words, which go in as text.

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{CONTENT_TYPE, HeaderValue};

use super::client::Client;
use crate::model::{Lang, Word};
use crate::service::Arcade;
use crate::text::{Msg, Phrase, t};

pub type Response = hyper::Response<Full<Bytes>>;

macro_rules! embedded {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = embedded!(
    "connection.js",
    "controls.js",
    "dom.js",
    "files.js",
    "grid.js",
    "icon.svg",
    "keys.js",
    "log.js",
    "page.css",
    "paint.js",
    "plain.js",
    "pointer.js",
    "screen.js",
    "upload.js"
);

/// The words that any page may have.
const WORDS: &[(&str, Phrase)] = &[
    ("again", t::WEB_AGAIN),
    ("choose-file", t::WEB_CHOOSE_FILE),
    ("connecting", t::WEB_CONNECTING),
    ("keys", t::WEB_KEYS),
    ("lost", t::WEB_LOST),
    ("moved", t::WEB_MOVED),
    ("needs-script", t::WEB_NEEDS_SCRIPT),
    ("not-sent", t::WEB_NOT_SENT),
    ("remember", t::WEB_REMEMBER),
    ("send", t::WEB_SEND),
    ("to-plain", t::WEB_TO_PLAIN),
    ("to-screen", t::WEB_TO_SCREEN),
    ("to-lobby", t::WEB_TO_LOBBY),
    ("your-line", t::WEB_YOUR_LINE),
];

pub fn of_type(kind: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    response
        .headers_mut()
        .insert(CONTENT_TYPE, HeaderValue::from_static(kind));
    response
}

pub fn asset(name: &str) -> Option<Response> {
    let (_, contents) = ASSETS.iter().find(|(known, _)| *known == name)?;
    let kind = match name.rsplit_once('.')? {
        (_, "css") => "text/css; charset=utf-8",
        (_, "svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some(of_type(kind, *contents))
}

pub fn screen(arcade: &Arcade, lang: Lang) -> Response {
    html(arcade, lang, include_str!("page/screen.html"), None)
}

pub fn plain(arcade: &Arcade, lang: Lang) -> Response {
    html(arcade, lang, include_str!("page/plain.html"), None)
}

pub fn upload(arcade: &Arcade, lang: Lang) -> Response {
    html(arcade, lang, include_str!("page/upload.html"), None)
}

pub fn download(arcade: &Arcade, lang: Lang, file: String) -> Response {
    html(
        arcade,
        lang,
        include_str!("page/download.html"),
        Some(t::WEB_DOWNLOAD.with("file", file)),
    )
}

pub fn message(
    arcade: &Arcade,
    client: Client,
    status: StatusCode,
    words: impl Into<Msg>,
) -> Response {
    let mut response = if client.wants_text {
        of_type(
            "text/plain; charset=utf-8",
            words.into().text(client.lang).into_owned(),
        )
    } else {
        html(
            arcade,
            client.lang,
            include_str!("page/message.html"),
            Some(words.into()),
        )
    };
    *response.status_mut() = status;
    response
}

fn html(arcade: &Arcade, lang: Lang, body: &str, message: Option<Msg>) -> Response {
    let words = |name: &str| match name {
        "lang" => Some(Msg::verbatim(lang.word())),
        "title" if arcade.config.name.is_empty() => Some(t::WEB_TITLE.into()),
        "title" => Some(Msg::joined(t::WEB_TITLE, &arcade.config.name)),
        "message" => message.clone(),
        _ => WORDS
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, phrase)| Msg::from(*phrase)),
    };
    let template = [include_str!("page/head.html"), body].concat();
    let mut page = String::new();
    for part in template.split("{{") {
        let (name, after) = part.split_once("}}").unwrap_or(("", part));
        if let Some(words) = words(name) {
            html_escape::encode_quoted_attribute_to_string(words.text(lang), &mut page);
        }
        page += after;
    }
    of_type("text/html; charset=utf-8", page)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_file_is_served_with_all_its_words_and_together_they_are_under_50_kb() {
        let mut bytes = 0;
        for entry in fs::read_dir("src/web/page").unwrap().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            let text = fs::read_to_string(entry.path()).unwrap();
            bytes += text.len();
            assert!(name.ends_with(".html") || asset(&name).is_some(), "{name}");
            for (word, _) in text
                .split("{{")
                .skip(1)
                .filter_map(|part| part.split_once("}}"))
            {
                let is_known = ["lang", "title", "message"].contains(&word)
                    || WORDS.iter().any(|(known, _)| *known == word);
                assert!(is_known || !name.ends_with(".html"), "{word} in {name}");
            }
        }
        assert!(bytes < 50_000, "{bytes}");
    }
}
