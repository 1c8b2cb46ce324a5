//! The titles and captions, in English and French.

use super::{Lesson, View};
use crate::{base::plural, game::Game};

impl Lesson<'_> {
    pub(super) fn title(&self, view: View) -> &'static str {
        match view {
            View::Matrix => self.lang.pick("The incidence matrix", "La matrice d’incidence"),
            View::Graph => self.lang.pick("The card graph", "Le graphe des cartes"),
        }
    }

    pub(super) fn sizes(&self) -> String {
        let deck = &self.deck.configuration;
        let uses = deck.uses();
        let mut parts = vec![
            format!("{} {}", deck.cards.len(), self.lang.pick("cards", "cartes")),
            self.symbols(deck.symbol_count()),
        ];
        parts.extend(
            deck.per_card().map(|size| format!("{size} {}", self.lang.pick("on a card", "par carte"))),
        );
        if let Some(count) = uses.first().filter(|&first| uses.iter().all(|count| count == first)) {
            parts
                .push(self.lang.pick(format!("each on {count} cards"), format!("chacun sur {count} cartes")));
        }
        parts.join("  ·  ")
    }

    pub(super) fn rule(&self) -> String {
        let (english, french) = match (self.deck.game, self.deck.shared) {
            (Game::Diffle, _) => (
                "Any two cards differ by exactly one symbol each.".to_owned(),
                "Deux cartes quelconques diffèrent par exactement un symbole chacune.".to_owned(),
            ),
            (_, Some(shared)) => (
                format!("Any two cards share exactly {}.", self.symbols(shared)),
                format!("Deux cartes quelconques ont exactement {} en commun.", self.symbols(shared)),
            ),
            (_, None) => (
                "Take away pairs of cards that share a symbol, in any order: no card is ever left over."
                    .to_owned(),
                "Retirez des paires de cartes ayant un symbole commun, dans n’importe quel ordre\u{a0}: \
                 il ne reste jamais de carte."
                    .to_owned(),
            ),
        };
        self.lang.pick(english, french)
    }

    pub(super) fn axes(&self) -> (&'static str, &'static str) {
        self.lang.pick(("Cards", "Symbols"), ("Cartes", "Symboles"))
    }

    /// `pair` is the two cards shown as an example, and `shared` what they have in common.
    pub(super) fn matrix_caption(&self, pair: [usize; 2], shared: &[usize]) -> String {
        let [a, b] = pair.map(|card| card + 1);
        let what = match shared {
            [symbol] => format!("{} {}", self.lang.pick("the symbol", "le symbole"), self.label(*symbol)),
            _ => self.symbols(shared.len()),
        };
        self.lang.pick(
            format!(
                "Each row is a card and each column is a symbol. A dot means that the symbol is on the card. \
                 Follow the yellow rows: cards {a} and {b} share {what}. Now try two other rows."
            ),
            format!(
                "Chaque ligne est une carte et chaque colonne un symbole. Un point indique que le symbole est \
                 sur la carte. Suivez les lignes jaunes\u{a0}: les cartes {a} et {b} ont {what} en commun. \
                 Essayez avec deux autres lignes."
            ),
        )
    }

    pub(super) fn graph_caption(&self, lines: usize, groups: usize, all_drawn: bool) -> String {
        let cards = self.deck.configuration.cards.len();
        let mut sentences = vec![
            self.lang.pick(
                "Each circle is a card, and a line joins two cards that share a symbol.".to_owned(),
                "Chaque cercle est une carte, et un trait relie deux cartes qui ont un symbole commun."
                    .to_owned(),
            ),
        ];
        let pairs = format!("{cards}\u{a0}×\u{a0}{}\u{a0}÷\u{a0}2\u{a0}=\u{a0}{lines}", cards - 1);
        if lines == cards * (cards - 1) / 2 {
            sentences.push(self.lang.pick(
                format!("Every pair is joined, so the number of lines is {pairs}."),
                format!("Toutes les paires sont reliées\u{a0}: le nombre de traits est {pairs}."),
            ));
        }
        if groups > 1 {
            sentences.push(self.lang.pick(
                format!("The cards fall into {groups} groups, and no line goes from one to another."),
                format!("Les cartes forment {groups} groupes, qu’aucun trait ne relie entre eux."),
            ));
        }
        let (english, french) = match all_drawn {
            true => ("The lines of card 1 are the boldest.", "Les traits de la carte 1 sont les plus épais."),
            false => ("Only the lines of card 1 are drawn.", "Seuls les traits de la carte 1 sont tracés."),
        };
        sentences.push(self.lang.pick(english, french).to_owned());
        sentences.join(" ")
    }

    fn symbols(&self, count: usize) -> String {
        plural(count, self.lang.pick("symbol", "symbole"))
    }
}
