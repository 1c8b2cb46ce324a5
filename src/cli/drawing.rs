//! Saves pictures that are not decks.
