//! Sprouts and Lucasta.
