//! Planes, their subsets, and decks from few symbols.

use super::*;

fn dobble(per_card: Option<usize>, cards: Option<usize>, symbols: Option<usize>) -> Request {
    request(Game::Dobble, per_card, cards, symbols)
}

#[test]
fn every_prime_power_gives_a_plane() {
    for order in [1, 2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 25, 27] {
        let (plane, size) = (deck(&dobble(Some(order + 1), None, None)), order * order + order + 1);
        assert_eq!((shape(&plane), overlaps(&plane)), ((size, order + 1, size), vec![1]));
    }
}

#[test]
fn large_fields_obey_the_distributive_law() {
    for order in [32, 49, 64, 81, 121, 125, 127, 128, 169, 243] {
        let field = field::Field::new(order).unwrap();
        for (a, b, c) in (1..order).map(|a| (a, (a * 7 + 3) % order, (a * a + 1) % order)) {
            assert_eq!(
                field.multiply(a, field.add(b, c)),
                field.add(field.multiply(a, b), field.multiply(a, c))
            );
            assert_eq!((0..order).map(|x| field.multiply(a, x)).collect::<BTreeSet<_>>().len(), order);
        }
    }
}

#[test]
fn sizes_without_a_plane_work_and_say_why_they_are_short() {
    for (per_card, cards, why) in
        [(7, 31, "Bruck"), (11, 91, "computer"), (13, 133, "nobody"), (15, 183, "Bruck")]
    {
        let made = generate(&dobble(Some(per_card), None, None)).unwrap();
        assert_eq!(shape(&made.configuration), (cards, per_card, 2 * cards));
        assert_eq!(overlaps(&made.configuration), [1]);
        assert!(made.notes[0].to_string().contains(why), "{}", made.notes[0]);
    }
}

#[test]
fn few_symbols_give_the_best_known_decks() {
    #[rustfmt::skip]
    let best: [(usize, &[(usize, usize)]); 3] = [
        (8, &[(36, 9), (39, 10), (41, 11), (42, 12), (44, 13), (45, 15), (46, 17), (47, 18), (48, 19), (49, 21),
              (50, 25), (51, 25), (52, 27), (53, 31), (54, 36), (55, 42), (56, 49), (57, 57)]),
        (7, &[(35, 15), (38, 19), (40, 25), (62, 31)]),
        (6, &[(21, 7), (23, 8), (24, 9), (25, 10), (26, 13), (27, 13), (28, 16), (29, 20), (30, 25), (31, 31)]),
    ];
    for (per_card, row) in best {
        for &(symbols, cards) in row {
            assert_eq!(deck(&dobble(Some(per_card), None, Some(symbols))).cards.len(), cards, "{symbols}");
        }
    }
}

/// This also goes through every stored deck.
#[test]
fn one_more_symbol_never_costs_a_card() {
    for per_card in 2..=10 {
        let mut before = 0;
        for symbols in 3 * per_card - 3..=95 {
            let deck = deck(&dobble(Some(per_card), None, Some(symbols)));
            let (cards, size, used) = shape(&deck);
            assert!(cards >= before && size == per_card && used <= symbols, "{per_card} from {symbols}");
            assert_eq!((overlaps(&deck), on_every_card(&deck)), (vec![1], 0), "{per_card} from {symbols}");
            before = cards;
        }
    }
}

#[test]
fn the_size_follows_from_the_symbols_or_the_cards() {
    let chosen = |cards, symbols| shape(&deck(&dobble(None, cards, symbols)));
    assert_eq!(chosen(None, None), (57, 8, 57));
    assert_eq!(chosen(None, Some(500)), (57, 8, 57));
    assert_eq!(chosen(None, Some(53)), (31, 8, 53));
    assert_eq!(chosen(None, Some(40)), (31, 6, 31));
    assert_eq!(chosen(None, Some(20)), (16, 5, 20));
    assert_eq!(chosen(None, Some(3)), (3, 2, 3));
    assert_eq!(chosen(Some(55), None), (55, 8, 57));
    assert_eq!(chosen(Some(58), None).1, 9);
    assert_eq!(chosen(Some(92), None).1, 12);
    assert_eq!(chosen(Some(25), Some(40)), (25, 7, 40));
}

#[test]
fn fewer_cards_keep_symbols_evenly_used() {
    for (per_card, most) in [(3, 7), (4, 13), (5, 21), (6, 31), (7, 31), (8, 57), (9, 73)] {
        for cards in 3..=most {
            let deck = deck(&dobble(Some(per_card), Some(cards), None));
            assert_eq!((deck.cards.len(), overlaps(&deck), on_every_card(&deck)), (cards, vec![1], 0));
            let (least, most) = use_range(&deck);
            // Counting pairs fixes the variance of the uses, which grows with the size. 7 has private symbols.
            assert!(
                per_card == 7 || most - least <= per_card / 2 + 1,
                "{cards} cards of {per_card}: {least} to {most}"
            );
        }
    }
    for (cards, uses) in [(9, (2, 2)), (25, (4, 4)), (49, (7, 7)), (54, (6, 8)), (55, (6, 8))] {
        assert_eq!(use_range(&deck(&dobble(None, Some(cards), None))), uses, "{cards}");
    }
}

#[test]
fn the_next_size_is_the_next_full_deck() {
    let next = |per_card, cards, symbols| {
        next_size(&dobble(per_card, cards, Some(symbols)))
            .map(|next| (next.symbols, next.cards, next.per_card))
    };
    assert_eq!(next(None, None, 40), Some((57, 57, 8)));
    assert_eq!(next(None, None, 20), Some((21, 21, 5)));
    assert_eq!(next(None, None, 21), Some((31, 31, 6)));
    assert_eq!(next(Some(7), None, 40), Some((62, 31, 7)));
    assert_eq!([next(None, None, 57), next(Some(4), None, 40), next(None, Some(10), 40)], [None; 3]);
}

#[test]
fn refusals_say_what_would_work() {
    let error = refusal(&dobble(Some(8), Some(58), None));
    assert!(error.contains("57 cards at most") && error.contains("--per-card 9"), "{error}");
    let error = refusal(&dobble(Some(8), Some(25), Some(40)));
    for part in ["25 cards of 8 need 50 symbols", "only 40", "10 cards of 8", "31 cards of 6"] {
        assert!(error.contains(part), "{error}");
    }
    assert!(refusal(&dobble(Some(8), None, Some(13))).contains("57 cards of 8 need 57 symbols"));
    let error = refusal(&dobble(Some(38), Some(300), Some(100)));
    let needed = error.split(' ').nth(5).unwrap().parse().unwrap();
    assert_eq!(deck(&dobble(Some(38), Some(300), Some(needed))).cards.len(), 300);
    assert!(refusal(&dobble(Some(200), None, None)).contains("past the limit"));
}
