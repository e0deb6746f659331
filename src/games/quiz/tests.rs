//! Quiz's own cases.
