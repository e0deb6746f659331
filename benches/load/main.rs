//! Measures the release binary under real SSH sessions on loopback. Linux only.
//!
//! `cargo bench` runs everything; `cargo bench -- crowd pairing` runs the parts named.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a benchmark fails by panicking"
)]

mod bad_link;
mod bytes;
mod crowd;
mod data;
mod floor;
mod games;
mod meter;
mod neighbours;
mod race;
mod reviews;
#[allow(dead_code, unused_imports, reason = "it is shared with the tests")]
#[path = "../../tests/arcade/support/mod.rs"]
mod support;
mod web;

use futures_util::future::LocalBoxFuture;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(
        Resource::Nofile,
        Rlimit {
            current: maximum,
            maximum,
        },
    )
    .unwrap();
    let named: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    if named == [floor::ARGUMENT] {
        return floor::serve().await;
    }
    let parts: [(&str, LocalBoxFuture<()>); _] = [
        ("crowd", Box::pin(crowd::playing())),
        ("motion", Box::pin(crowd::motion())),
        ("web", Box::pin(web::against_ssh())),
        ("lobby", Box::pin(crowd::lobby())),
        ("mixed", Box::pin(crowd::mixed())),
        ("churn", Box::pin(crowd::churn())),
        ("spectators", Box::pin(neighbours::spectators())),
        ("race", Box::pin(race::against_solo())),
        ("bots", Box::pin(neighbours::bots())),
        ("passwords", Box::pin(neighbours::passwords())),
        ("pest", Box::pin(neighbours::pest())),
        ("reviews", Box::pin(reviews::each_game())),
        ("games", Box::pin(games::moves())),
        ("bytes", Box::pin(bytes::per_move())),
        ("bad-link", Box::pin(bad_link::keys())),
        ("pairing", Box::pin(games::pairing())),
        ("replay", Box::pin(data::replay())),
        ("queries", Box::pin(data::queries())),
        ("report", Box::pin(data::report())),
        ("files", Box::pin(data::files())),
        ("store", Box::pin(data::store())),
    ];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            part.await;
        }
    }
}
