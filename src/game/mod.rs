//! Which symbols go on which card.
