//! A multi-user terminal arcade that anyone can play over SSH.
//!
//! The product is the `arcade` binary, and its interface is its command line, its SSH commands
//! and its JSON. `docs/architecture.md` explains the layers below, whose imports point downwards.

mod server;

mod ssh;
mod web;

mod session;

mod commands;
mod screens;

mod service;

mod lobby;

mod table;

mod store;

mod games;

mod term;

mod tasks;

mod text;

mod model;

#[cfg(any(fuzzing, test))]
pub mod fuzz;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use server::main;
#[cfg(test)]
use testing::{reference, seeded};
