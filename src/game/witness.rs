//! The proof that a deck breaks its game's rule. Users count cards from 1.

use serde_json::{Value, json};

use super::Configuration;
use crate::base::plural;

/// What anyone can check by hand to see that a deck is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Witness {
    TooFewCards,
    Repeats {
        card: usize,
        symbol: usize,
    },
    Shares {
        cards: [usize; 2],
        shared: Vec<usize>,
        expected: usize,
    },
    /// The symbols that each of two cards has and the other lacks.
    Differs {
        cards: [usize; 2],
        only: [Vec<usize>; 2],
    },
    Size {
        card: usize,
        size: usize,
        expected: usize,
    },
    TooManySymbols {
        symbols: usize,
        most: usize,
    },
    /// Legal moves, after which no two of the cards that are left share a symbol.
    Blocked {
        moves: Vec<[usize; 2]>,
        left: Vec<usize>,
    },
}

impl Witness {
    /// What rules a deck out of every game.
    pub(super) fn malformed(deck: &Configuration) -> Option<Self> {
        let mut last_seen_on = vec![None; deck.symbol_count()];
        for (card, symbols) in deck.cards.iter().enumerate() {
            if let Some(&symbol) =
                symbols.iter().find(|&&symbol| last_seen_on[symbol].replace(card) == Some(card))
            {
                return Some(Self::Repeats { card, symbol });
            }
        }
        (deck.cards.len() < 2).then_some(Self::TooFewCards)
    }

    pub(super) fn wrong_size(deck: &Configuration, expected: usize) -> Option<Self> {
        let card = deck.cards.iter().position(|card| card.len() != expected)?;
        Some(Self::Size { card, size: deck.cards[card].len(), expected })
    }

    pub(super) fn too_many_symbols(deck: &Configuration, most: usize) -> Option<Self> {
        let symbols = deck.symbol_count();
        (symbols > most).then_some(Self::TooManySymbols { symbols, most })
    }

    /// One sentence, which calls symbols by their `labels` (or their numbers, where there is none).
    pub(crate) fn describe(&self, labels: &[String]) -> String {
        let list = |symbols: &[usize]| match symbols.len() {
            0 => "no symbol".to_owned(),
            count => format!("{} ({})", plural(count, "symbol"), names(symbols, labels).join(", ")),
        };
        match self {
            Self::TooFewCards => "a deck needs at least 2 cards, one a line".to_owned(),
            Self::Repeats { card, symbol } => {
                format!("card {} has the symbol {} twice", card + 1, name(*symbol, labels))
            }
            Self::Shares { cards: [a, b], shared, expected } => {
                format!("cards {} and {} share {}, and should share {expected}", a + 1, b + 1, list(shared))
            }
            Self::Differs { cards: [a, b], only: [first, second] } => {
                let (a, b, first, second) = (a + 1, b + 1, list(first), list(second));
                format!(
                    "cards {a} and {b} should differ by one symbol each, but card {a} has {first} \
                     that card {b} lacks, and card {b} has {second} that card {a} lacks"
                )
            }
            Self::Size { card, size, expected } => {
                format!("card {} has {}, and should have {expected}", card + 1, plural(*size, "symbol"))
            }
            Self::TooManySymbols { symbols, most } => {
                format!("the deck uses {symbols} symbols, and should use {most} at most")
            }
            Self::Blocked { moves, left } => describe_game(moves, left),
        }
    }

    /// The same facts, for scripts.
    pub(crate) fn to_json(&self, labels: &[String]) -> Value {
        let mut facts = match self {
            Self::TooFewCards => json!({ "kind": "too-few-cards" }),
            Self::Repeats { card, symbol } => {
                json!({ "kind": "repeats", "card": card + 1, "symbol": name(*symbol, labels) })
            }
            Self::Shares { cards, shared, expected } => json!({
                "kind": "shares", "cards": from_one(cards), "shared": names(shared, labels), "expected": expected,
            }),
            Self::Differs { cards, only: [first, second] } => json!({
                "kind": "differs", "cards": from_one(cards), "only": [names(first, labels), names(second, labels)],
            }),
            Self::Size { card, size, expected } => {
                json!({ "kind": "size", "card": card + 1, "size": size, "expected": expected })
            }
            Self::TooManySymbols { symbols, most } => {
                json!({ "kind": "too-many-symbols", "symbols": symbols, "most": most })
            }
            Self::Blocked { moves, left } => {
                let moves: Vec<Vec<usize>> = moves.iter().map(|pair| from_one(pair)).collect();
                json!({ "kind": "blocked", "moves": moves, "left": from_one(left) })
            }
        };
        facts["message"] = self.describe(labels).into();
        facts
    }
}

fn describe_game(moves: &[[usize; 2]], left: &[usize]) -> String {
    let moves: Vec<String> = moves.iter().map(|[a, b]| format!("{} and {}", a + 1, b + 1)).collect();
    let left: Vec<String> = from_one(left).iter().map(usize::to_string).collect();
    let end = match left.as_slice() {
        [card] => format!("card {card} is left alone"),
        _ => format!("cards {} are left, and no two of them share a symbol", left.join(", ")),
    };
    if moves.is_empty() {
        return format!("play is blocked from the start: {end}");
    }
    format!("play can end blocked: take cards {}; then {end}", moves.join(", then "))
}

fn from_one(cards: &[usize]) -> Vec<usize> {
    cards.iter().map(|card| card + 1).collect()
}

fn name(symbol: usize, labels: &[String]) -> String {
    labels.get(symbol).cloned().unwrap_or_else(|| symbol.to_string())
}

fn names(symbols: &[usize], labels: &[String]) -> Vec<String> {
    symbols.iter().map(|&symbol| name(symbol, labels)).collect()
}
