//! Decks in the forms in which people save them.
