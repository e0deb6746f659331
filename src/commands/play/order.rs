//! What a line typed at a table means, in any language.

use crate::games::Spec;
use crate::model::{MatchId, TableCode, fold};
use crate::service::words;
use crate::table::{Action, Asks};

pub enum Order<'a> {
    Nothing,
    Quit,
    Help,
    /// List what can be said.
    Phrases,
    Board,
    /// Of the match that has just ended.
    Review,
    Retry(MatchId, usize),
    /// Challenge the next rival on the ladder.
    NextRival,
    Row(String),
    Column(String),
    Join(TableCode),
    Decline(TableCode),
    /// With the text that the action asks for.
    Act(Action, &'a str),
    /// Anything else is for the game to read.
    Move,
}

impl<'a> Order<'a> {
    pub fn read(game: &Spec, line: &'a str) -> Self {
        let folded = fold(line);
        let (word, rest) = folded.split_once(' ').unwrap_or((&folded, ""));
        for &action in Action::ALL {
            let info = action.info(game);
            let takes_text = matches!(info.asks, Asks::Phrase | Asks::Names);
            let name = if takes_text { word } else { &folded };
            if !info.words.contains(&name) {
                continue;
            }
            if info.asks == Asks::Phrase && rest.is_empty() {
                return Self::Phrases;
            }
            let text = line.trim().split_once(char::is_whitespace);
            return Self::Act(action, text.map_or("", |(_, text)| text.trim()));
        }
        match (word, rest) {
            ("", _) => Self::Nothing,
            _ if words::is_quit(line) => Self::Quit,
            _ if words::is_help(line) => Self::Help,
            ("board" | "tablero" | "tabuleiro", "") => Self::Board,
            ("row" | "fila" | "linha", label) => Self::Row(label.into()),
            ("column" | "columna" | "coluna", label) => Self::Column(label.into()),
            ("review" | "repaso" | "revisao", "") => Self::Review,
            ("next" | "siguiente" | "proximo", "") => Self::NextRival,
            ("retry", numbers)
                if let Some((id, step)) = numbers.split_once(' ')
                    && let (Ok(id), Ok(step)) = (id.parse(), step.parse()) =>
            {
                Self::Retry(MatchId(id), step)
            }
            ("join", code) if !code.is_empty() => Self::Join(TableCode::typed(code)),
            ("decline", code) if !code.is_empty() => Self::Decline(TableCode::typed(code)),
            _ => Self::Move,
        }
    }
}
