//! Two classes with their teachers, and a deck.

use serde_json::Value;

use super::{Arcade, Client, Session, text};

/// Each term's answer is the term in lower case.
pub const LETTERS: &str = "A,a\nB,b\nC,c\nD,d\nE,e\nF,f\nG,g\nH,h\n";

/// Ana and Ben are in Eva's class, 5B, which has the deck `letters`. Tom is in Max's, 6A.
pub struct School {
    pub arcade: Arcade,
    pub eva: Client,
    pub max: Client,
    pub ana: Client,
    pub ben: Client,
    pub tom: Client,
    pub anas_name: String,
    pub slips: Vec<Value>,
}

pub async fn school(settings: &[&str]) -> School {
    let arcade = Arcade::start(settings);
    let slips = arcade.roster("name,class\nAna,5B\nBen,5B\nTom,6A");
    let eva = arcade.teacher("eva", "5B").await;
    eva.feed("admin deck import letters -", LETTERS).await.ok();
    School {
        eva,
        max: arcade.teacher("max", "6A").await,
        ana: arcade.pupil(&slips[0]).await,
        ben: arcade.pupil(&slips[1]).await,
        tom: arcade.pupil(&slips[2]).await,
        anas_name: text(&slips[0]["name"]).into(),
        slips,
        arcade,
    }
}

/// Plays a Quiz on `letters` to its end, and misses each of `missed` the first time. Returns the last state.
pub async fn answer_all(session: &mut Session, missed: &str) -> Value {
    let mut state = session.state().await;
    while state["outcome"].is_null() {
        let view = &state["view"];
        let prompt = text(&view["prompt"]);
        let misses = missed.contains(prompt) && view["repeat"] == false;
        let choice = view["choices"]
            .as_array()
            .unwrap()
            .iter()
            .position(|choice| (*choice == prompt.to_lowercase()) != misses)
            .unwrap();
        state = session.answer(&(choice + 1).to_string()).await;
    }
    state
}
