//! Makers of files that are kept in the repository. `docs/testing.md` says when to run each.

mod fixture;
mod pictures;
mod svg;
