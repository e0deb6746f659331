//! Answers on the host's shell, in the forms that the server would have used.

use serde_json::json;

use super::print_line;
use crate::model::Lang;
use crate::text::{Msg, Refusal};

#[derive(Clone, Copy)]
pub struct Voice {
    pub lang: Lang,
    pub json: bool,
}

/// Each returns the exit status.
impl Voice {
    pub fn say(self, words: impl Into<Msg>) -> u8 {
        let text = words.into().text(self.lang);
        match self.json {
            true => print_line(&json!({"type": "done", "message": text}).to_string()),
            false => print_line(&text),
        }
        0
    }

    pub fn refuse(self, refusal: &Refusal) -> u8 {
        let text = refusal.why.text(self.lang);
        if self.json {
            print_line(
                &json!({"type": "error", "code": refusal.code, "message": text}).to_string(),
            );
        } else {
            eprintln!("{text}");
        }
        refusal.exit_status()
    }
}
