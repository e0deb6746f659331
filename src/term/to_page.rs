//! What a session tells the page around a browser's terminal, beside the bytes that it draws with.

use std::borrow::Cow;

use serde::Serialize;

use crate::model::Lang;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ToPage {
    /// The key bar.
    Buttons(Vec<PageButton>),
    Lang(Lang),
    Field(Option<PageField>),
    Swipe(Swipe),
    /// What takes a click, as column, row, width and height. A tap goes to the nearest.
    Zones(Vec<[u16; 4]>),
    /// The columns and rows that this screen needs, and does not have.
    Room([u16; 2]),
    /// The segments of the address that leads back to where the session is.
    Path(Vec<String>),
    /// The paths of one-time links.
    Download(String),
    Upload(Option<String>),
}

#[derive(Default, Serialize)]
pub struct PageButton {
    /// The key's name, unless the browser keeps that key for itself.
    pub key: Cow<'static, str>,
    pub does: Cow<'static, str>,
    /// What a press sends. There is none for a group of keys.
    pub sends: Option<String>,
    /// It passes the page's address on instead.
    pub shares: bool,
}

/// The text field that has the keys.
#[derive(Serialize)]
pub struct PageField {
    pub label: Cow<'static, str>,
    pub secret: bool,
}

/// What a finger's swipe stands for.
#[derive(Clone, Copy, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Swipe {
    Arrow,
    /// The arrow that points the other way.
    Opposite,
    /// The mouse, with its button held.
    Drag,
    /// The wheel, or sideways an arrow.
    Scroll,
}
