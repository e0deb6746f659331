//! Measures the release binary under real SSH sessions on loopback. Linux only.
//!
//! `cargo bench` runs everything; `cargo bench -- crowd pairing` runs the parts named.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a benchmark fails by panicking"
)]

mod data;
mod floor;
mod meter;
mod play;
#[allow(dead_code, unused_imports, reason = "it is shared with the tests")]
#[path = "../../tests/arcade/support/mod.rs"]
mod support;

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
    let wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    if wanted("crowd") {
        play::crowd().await;
    }
    if wanted("games") {
        play::games().await;
    }
    if wanted("passwords") {
        play::passwords().await;
    }
    if wanted("pairing") {
        play::pairing().await;
    }
    if wanted("replay") {
        data::replay().await;
    }
    if wanted("store") {
        data::store().await;
    }
}
