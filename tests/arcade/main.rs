//! Whole-product tests: they start the real binary and use it over SSH on loopback.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod accounts;
mod admin;
mod bots;
mod classes;
mod club;
mod coach;
mod collection;
mod connections;
mod daily;
mod data;
mod decks;
mod deploy;
mod enrolments;
mod fair_play;
mod faults;
mod first_minute;
mod floods;
mod games;
mod getting_in;
mod homework;
mod keys;
mod lesson;
mod lesson_faults;
mod limits;
mod lines;
mod make;
mod manual;
mod metrics;
mod motion;
mod neighbours;
mod pauses;
mod people;
mod races;
mod random_visitors;
mod real_clients;
mod releases;
mod rosters;
mod scores;
mod start_up;
mod story;
mod support;
mod terminals;
mod tournaments;
mod undo;
mod web_accounts;
mod web_door;
mod web_files;
mod week;
