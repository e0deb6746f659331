//! Races in JSON.

use super::{Client, Session, Value, column, text};

pub async fn race_where(session: &mut Session, wanted: impl Fn(&Value) -> bool) -> Value {
    session
        .object_where(|object| object["type"] == "race" && wanted(object))
        .await
}

pub async fn at_stage(session: &mut Session, stage: &str) -> Value {
    race_where(session, |race| race["stage"] == stage).await
}

pub fn of_racers(race: &Value, field: &str) -> Value {
    column(race["racers"].as_array().unwrap(), field)
}

/// Opens a race as its first client, and brings the others in one by one. Returns its code too.
pub async fn gather<const N: usize>(clients: [&Client; N], words: &str) -> ([Session; N], String) {
    let mut sessions = Vec::new();
    let mut code = String::new();
    for client in clients {
        let command = if code.is_empty() {
            format!("race {words}")
        } else {
            format!("enter {code}")
        };
        let mut session = client.lines(&format!("{command} --json")).await;
        code = text(&at_stage(&mut session, "gathering").await["code"]).into();
        sessions.push(session);
    }
    (sessions.try_into().ok().unwrap(), code)
}

/// Returns each racer's first state.
pub async fn start_race(sessions: &mut [Session]) -> Vec<Value> {
    sessions[0].send("start\n").await;
    let mut states = Vec::new();
    for session in sessions {
        at_stage(session, "countdown").await;
        states.push(session.state().await);
    }
    states
}

/// Slides until the match ends, and returns its last state.
pub async fn slide_to_the_end(session: &mut Session) -> Value {
    for way in ["left", "down", "right", "down", "left", "up"]
        .into_iter()
        .cycle()
    {
        let state = session.answer(way).await;
        if state["outcome"].is_object() {
            return state;
        }
    }
    unreachable!()
}
