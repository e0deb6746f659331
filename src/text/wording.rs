//! Text that is data and no message: a teacher's own words, or a name in every language.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Msg;
use crate::model::{Lang, Word};

/// In JSON it is a string, or else an object with a string for each language.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Wording {
    Same(Arc<str>),
    Translated {
        en: Arc<str>,
        es: Arc<str>,
        pt: Arc<str>,
    },
}

impl Wording {
    /// A message as it reads today, whatever becomes of the translations.
    pub fn of(msg: &Msg) -> Self {
        let [en, es, pt] = [Lang::En, Lang::Es, Lang::Pt].map(|lang| msg.text(lang).into());
        Self::Translated { en, es, pt }
    }

    pub fn text(&self, lang: Lang) -> &str {
        match (self, lang) {
            (Self::Same(text), _)
            | (Self::Translated { en: text, .. }, Lang::En)
            | (Self::Translated { es: text, .. }, Lang::Es)
            | (Self::Translated { pt: text, .. }, Lang::Pt) => text,
        }
    }

    /// Whether some reader could not tell the two apart.
    pub fn reads_like(&self, other: &Self) -> bool {
        Lang::all().any(|lang| self.text(lang) == other.text(lang))
    }
}

impl From<&str> for Wording {
    fn from(text: &str) -> Self {
        Self::Same(text.into())
    }
}

/// Leaves of each wording in `json` only the string that a reader of `lang` gets.
pub fn keep_language(json: &mut Value, lang: Lang) {
    match json {
        Value::Object(fields) if Lang::all().all(|lang| fields.contains_key(lang.word())) => {
            *json = json[lang.word()].take()
        }
        Value::Object(fields) => fields
            .values_mut()
            .for_each(|field| keep_language(field, lang)),
        Value::Array(items) => items.iter_mut().for_each(|item| keep_language(item, lang)),
        _ => {}
    }
}
