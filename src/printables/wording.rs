//! The rules of each game, in English and French.

use crate::base::Lang;

/// What the rules depend on.
#[derive(Clone, Copy)]
pub(crate) struct Play {
    /// The symbols to find on a pair of cards.
    pub targets: usize,
    /// Whether those are what a card has and the other lacks, not what they share.
    pub differences: bool,
    /// Whether only some pairs match, as in Mémobble.
    pub memory: bool,
    /// Whether a symbol can be shown in two ways.
    pub two_faces: bool,
    /// The cards in the first pile of a split deck.
    pub first_pile: Option<usize>,
}

/// A way to play: its name, who it is for, and how it goes. English, then French.
type Way = [[&'static str; 3]; 2];

#[rustfmt::skip]
const RACES: &[Way] = &[
    [["The collector", "2 to 8 players", "Take one card each and pile the rest face up in the middle. The first to call their own card with the top of the pile wins that card, and plays on with it. When the pile is gone, the most cards wins."],
     ["La collection", "2 à 8 joueurs", "Prenez une carte chacun et empilez le reste au centre, face visible. Qui annonce le premier sa carte avec celle de la pile la gagne, et continue avec elle. À la fin, le plus gros tas l’emporte."]],
    [["Empty hands", "2 to 8 players", "Lay one card in the middle and deal out the rest. Call your top card with the one in the middle, then cover it with yours. Nobody waits for a turn. The first with no cards left wins."],
     ["Les mains vides", "2 à 8 joueurs", "Posez une carte au centre et distribuez le reste. Annoncez votre première carte avec celle du centre, puis recouvrez-la. Personne n’attend son tour. Le premier qui n’a plus de cartes gagne."]],
    [["The duel", "2 players", "Take half the deck each, face down. Count to three and turn over a card together. The first to call keeps both. After the last pair, count who has more."],
     ["Le duel", "2 joueurs", "Prenez chacun la moitié du paquet, face cachée. À trois, retournez une carte ensemble. Le premier qui annonce garde les deux. Après la dernière paire, comptez vos cartes."]],
    [["The caterpillar", "everyone on one team", "Lay down one card. In turn, draw a card, call it with the last one laid, and add it to the line. How long can your caterpillar grow in two minutes? Then try to beat it."],
     ["La chenille", "tous dans la même équipe", "Posez une carte. À tour de rôle, piochez une carte, annoncez-la avec la dernière posée et ajoutez-la à la file. Jusqu’où ira votre chenille en deux minutes\u{a0}?"]],
    [["No hurry", "for the youngest", "Take turns, with no race. Turn over two cards and look for as long as you like; pointing counts as calling. Keep one card, and leave the other for the next player."],
     ["Tout doucement", "pour les plus petits", "Chacun son tour, sans course. Retournez deux cartes et cherchez aussi longtemps qu’il le faut\u{a0}; montrer du doigt suffit. Gardez une carte et laissez l’autre au joueur suivant."]],
    [["Riddles", "3 or more players", "One player looks at two cards in secret, finds the answer, and mimes it or describes it without its name. Whoever guesses first keeps the cards and sets the next riddle."],
     ["Les devinettes", "3 joueurs ou plus", "Un joueur regarde deux cartes en secret, trouve la réponse, puis la mime ou la décrit sans la nommer. Qui devine le premier garde les cartes et pose la devinette suivante."]],
];

#[rustfmt::skip]
const TWO_PILES: &[Way] = &[
    [["Face to face", "2 to 6 players", "Put the two piles face down. Turn over the top card of each. The first to call keeps both. When a pile runs out, the most cards wins."],
     ["Face à face", "2 à 6 joueurs", "Posez les deux piles face cachée. Retournez la première carte de chacune. Le premier qui annonce garde les deux. Quand une pile est épuisée, le plus gros tas l’emporte."]],
    [["The interpreter", "2 to 6 players", "Deal out the first pile, and put the second face up in the middle. Call your top card with the one in the middle, and set both aside. The first with no cards left wins."],
     ["L’interprète", "2 à 6 joueurs", "Distribuez la première pile et posez la seconde au centre, face visible. Annoncez votre carte avec celle du centre, puis écartez les deux. Le premier qui n’a plus de cartes gagne."]],
    [["Read it out", "pairs, or a class", "Each listener has a card from the first pile. A reader slowly names what is on a card from the second. Say “stop” when you hear something that answers your card."],
     ["À voix haute", "à deux ou en classe", "Chacun reçoit une carte de la première pile. Un lecteur nomme lentement ce que porte une carte de la seconde. Dites «\u{a0}stop\u{a0}» quand vous entendez ce qui répond à votre carte."]],
    [["Against the clock", "alone or as a team", "Turn over one card from each pile, call them, and go on to the next two. Time yourself through the whole deck, then shuffle each pile and try to be quicker."],
     ["Contre la montre", "seul ou en équipe", "Retournez une carte de chaque pile, annoncez-les, puis passez aux suivantes. Chronométrez tout le paquet, mélangez chaque pile et essayez de faire mieux."]],
];

#[rustfmt::skip]
const MEMORY: &[Way] = &[
    [["From memory", "2 to 6 players", "Spread all the cards face down. On your turn, turn over two. If you can call them, keep them and play again; if not, turn them back. When the table is empty, the most pairs wins."],
     ["De mémoire", "2 à 6 joueurs", "Étalez les cartes face cachée. À votre tour, retournez-en deux. Si vous pouvez les annoncer, gardez-les et rejouez\u{a0}; sinon, recachez-les. À la fin, qui a le plus de paires gagne."]],
    [["Open table", "2 to 6 players", "Spread all the cards face up. Everyone searches at once: put a finger on each of two cards, call them and take them. The most pairs wins."],
     ["Cartes sur table", "2 à 6 joueurs", "Étalez les cartes face visible. Tout le monde cherche en même temps\u{a0}: posez un doigt sur deux cartes, annoncez-les et prenez-les. Qui a le plus de paires gagne."]],
    [["Third chance", "for the youngest", "Play from memory, but if your two cards do not match, turn over a third. If any two of the three match, keep that pair. Then it is the next player’s turn."],
     ["Troisième chance", "pour les plus petits", "Jouez de mémoire, mais si vos deux cartes ne vont pas ensemble, retournez-en une troisième. Si deux des trois forment une paire, gardez-la. Puis c’est au suivant."]],
    [["Fewest misses", "alone or as a team", "Play from memory, helping each other, and count every turn that finds no pair. Clear the table, then shuffle and try to do it with fewer misses."],
     ["Sans faute", "seul ou en équipe", "Jouez de mémoire en vous entraidant, et comptez chaque tour sans paire. Videz la table, puis mélangez et essayez de faire moins d’erreurs."]],
];

impl Play {
    pub(super) fn ways(&self, lang: Lang) -> Vec<[&'static str; 3]> {
        let ways = match self {
            Self { memory: true, .. } => MEMORY,
            Self { first_pile: Some(_), .. } => TWO_PILES,
            _ => RACES,
        };
        ways.iter().map(|&[english, french]| lang.pick(english, french)).collect()
    }

    /// The game in one sentence.
    pub(super) fn idea(&self, lang: Lang) -> String {
        let count = self.targets;
        let symbols = match count {
            1 => lang.pick("one symbol", "un symbole").to_owned(),
            _ => format!("{count} {}", lang.pick("symbols", "symboles")),
        };
        match self {
            Self { memory: true, .. } => lang
                .pick(
                    "Two cards make a pair when they share a symbol.",
                    "Deux cartes forment une paire si elles ont un symbole en commun.",
                )
                .to_owned(),
            Self { differences: true, .. } => lang.pick(
                format!("Take any two cards: each has exactly {symbols} that the other lacks."),
                format!("Prenez deux cartes\u{a0}: chacune porte exactement {symbols} que l’autre n’a pas."),
            ),
            _ => lang.pick(
                format!("Any two cards have exactly {symbols} in common."),
                format!("Deux cartes ont toujours exactement {symbols} en commun."),
            ),
        }
    }

    /// What it means to call two cards, and whatever else holds in every way to play.
    pub(super) fn basics(&self, lang: Lang) -> String {
        let call = match self {
            Self { memory: true, .. } => lang.pick(
                "To call two cards, name the symbol that they share. Whichever pairs are taken, the cards that remain can always be paired.",
                "Annoncer deux cartes, c’est nommer leur symbole commun. Quelles que soient les paires prises, les cartes restantes peuvent toujours être appariées.",
            ),
            Self { differences: true, targets: 1, .. } => lang.pick(
                "To call two cards, name the odd one out on each.",
                "Annoncer deux cartes, c’est nommer l’intrus de chacune.",
            ),
            Self { differences: true, .. } => lang.pick(
                "To call two cards, name a symbol that is on only one of them; for a harder game, name all those of one card.",
                "Annoncer deux cartes, c’est nommer un symbole qui n’est que sur l’une d’elles\u{a0}; pour corser le jeu, nommez tous ceux d’une carte.",
            ),
            Self { targets: 1, .. } => lang.pick(
                "To call two cards, find that symbol and say its name aloud.",
                "Annoncer deux cartes, c’est trouver ce symbole et dire son nom à voix haute.",
            ),
            _ => lang.pick(
                "To call two cards, name all the symbols that they share; for an easier game, one is enough.",
                "Annoncer deux cartes, c’est nommer tous leurs symboles communs\u{a0}; pour un jeu plus facile, un seul suffit.",
            ),
        };
        let looks = match self.two_faces {
            true => lang.pick(
                "A symbol can be shown in two ways, such as a picture and its word, and both count as the same.",
                "Un symbole peut prendre deux formes, par exemple une image et son mot, qui comptent pour le même.",
            ),
            false => lang.pick("Size and angle do not matter.", "La taille et le sens ne comptent pas."),
        };
        let piles = self.first_pile.filter(|_| !self.memory).map(|cards| {
            lang.pick(
                format!(" Keep the two piles apart: the first {cards} cards printed, and the rest."),
                format!(
                    " Séparez les deux piles\u{a0}: les {cards} premières cartes imprimées, et les autres."
                ),
            )
        });
        format!("{call} {looks}{}", piles.unwrap_or_default())
    }
}
