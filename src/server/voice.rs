//! Answers on the host's shell, in the forms that the server would have used.

use super::print_line;
use crate::commands::json::{self, Message, Sentence};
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
        let message = words.into().text(self.lang).into_owned();
        if self.json {
            let r#type = "done";
            print_line(&json::line(Sentence { r#type, message }));
        } else {
            print_line(&message);
        }
        0
    }

    pub fn refuse(self, refusal: &Refusal) -> u8 {
        let code = refusal.code;
        let message = refusal.why.text(self.lang).into_owned();
        if self.json {
            print_line(&json::line(Message::Error { code, message }));
        } else {
            eprintln!("{message}");
        }
        refusal.exit_status()
    }
}
