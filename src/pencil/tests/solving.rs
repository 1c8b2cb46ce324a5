//! The solver against the plain search, the published outcomes and random opponents.

use std::collections::HashSet;

use super::{
    plain::{Judge, Plain},
    *,
};

/// The solver in normal play, and in misère play with no trees, some, and the usual.
struct Solvers([Solver; 4], Judge);

impl Solvers {
    fn new(game: Game) -> Self {
        let misere = |small| Solver::with_small_lands(game, Some(small));
        Self([Solver::new(game, false), misere(0), misere(4), Solver::new(game, true)], Judge::default())
    }

    fn compare(&mut self, board: &Board) {
        let Self(solvers, judge) = self;
        let (nimber, wins_misere) = judge.value(&Plain::of(board));
        for (index, solver) in solvers.iter_mut().enumerate() {
            let verdict = verdict(solver, board);
            assert_eq!(
                verdict.mover_wins(),
                if index == 0 { nimber != 0 } else { wins_misere },
                "{index}: {board:?}"
            );
            assert_eq!(matches!(verdict, Verdict::Over { .. }), board.is_over());
            if let Verdict::Wins(line) = verdict {
                let (nimber, wins_misere) = judge.value(&Plain::of(&board.after(&line)));
                assert!(
                    if index == 0 { nimber == 0 } else { !wins_misere },
                    "{index}: {line:?} on {board:?}"
                );
            }
        }
        assert_eq!(solvers[0].nimber(board, &mut unwatched), Ok(Some(nimber)), "{board:?}");
    }
}

/// Gives the number of positions compared.
fn compare_everywhere(game: Game, largest: usize) -> usize {
    let (mut solvers, mut seen) = (Solvers::new(game), HashSet::new());
    let mut waiting: Vec<_> = (1..=largest).map(|spots| Board::new(game, spots).unwrap()).collect();
    while let Some(board) = waiting.pop() {
        solvers.compare(&board);
        let boards = every_move(&board).into_iter().map(|line| board.after(&line));
        waiting.extend(boards.filter(|board| seen.insert(Plain::of(board))));
    }
    seen.len()
}

#[test]
fn sprouts_agrees_with_plain_search_on_every_position_from_small_starts() {
    assert!(compare_everywhere(Game::Sprouts, 4) > 20_000);
}

#[test]
fn lucasta_agrees_with_plain_search_on_every_position_from_small_starts() {
    assert!(compare_everywhere(Game::Lucasta, 14) > 1_000);
}

#[test]
fn sprouts_agrees_with_plain_search_late_in_larger_games() {
    let (mut solvers, mut random) = (Solvers::new(Game::Sprouts), Random::new(1, "late positions"));
    for round in 0..30 {
        for (board, _) in random_game(Game::Sprouts, 4 + round % 4, &mut random) {
            if (1..=board.spots()).map(|spot| board.lives(spot)).sum::<usize>() <= 9 {
                solvers.compare(&board);
            }
        }
    }
}

#[test]
fn the_listed_moves_reach_every_position_that_any_move_does() {
    let mut random = Random::new(1, "listed moves");
    let mut judge = Judge::default();
    for (game, spots) in [(Game::Sprouts, 3), (Game::Lucasta, 10)] {
        for (board, _) in (0..20).flat_map(|_| random_game(game, spots, &mut random)) {
            let mut values = |moves: Vec<Move>| -> HashSet<_> {
                moves.iter().map(|line| judge.value(&Plain::of(&board.after(line)))).collect()
            };
            assert_eq!(values(board.different_moves(usize::MAX)), values(every_move(&board)), "{board:?}");
        }
    }
}

fn first_player_wins(game: Game, misere: bool, largest: usize) -> Vec<usize> {
    let mut solver = Solver::new(game, misere);
    (1..=largest).filter(|&spots| verdict(&mut solver, &board(game, spots, "")).mover_wins()).collect()
}

#[test]
fn sprouts_has_the_published_outcomes() {
    assert_eq!(first_player_wins(Game::Sprouts, false, 11), [3, 4, 5, 9, 10, 11]);
    assert_eq!(first_player_wins(Game::Sprouts, true, 10), [1, 5, 6, 10]);
}

#[test]
fn lucasta_has_the_published_outcomes() {
    assert_eq!(first_player_wins(Game::Lucasta, false, 40), [2, 3, 7, 11, 15, 19, 23, 27, 31, 35, 39]);
    let wins = first_player_wins(Game::Lucasta, true, 28);
    assert_eq!(
        Vec::from_iter((1..=28).filter(|spots| !wins.contains(spots))),
        [2, 3, 5, 7, 9, 12, 13, 17, 21, 25]
    );
}

#[test]
fn only_segments_or_segments_and_one_point_are_a_loss() {
    let mut solver = Solver::new(Game::Lucasta, false);
    for spots in 2..=41 {
        let segments: String =
            (1..=spots / 2).map(|pair| format!("{}-{};", 2 * pair - 1, 2 * pair)).collect();
        assert!(!verdict(&mut solver, &board(Game::Lucasta, spots, &segments)).mover_wins(), "{spots}");
    }
}

#[test]
fn the_opponent_wins_every_won_game_against_random_play() {
    let mut random = Random::new(1, "random opponent");
    for (game, misere) in GAMES.into_iter().flat_map(|game| [(game, false), (game, true)]) {
        let mut solver = Solver::new(game, misere);
        for spots in (1..=game.pick(7, 20)).flat_map(|spots| [spots; 8]) {
            let mut board = board(game, spots, "");
            let mut is_solvers_turn = verdict(&mut solver, &board).mover_wins();
            while let Some(mut line) = random_move(&board, &mut random) {
                if is_solvers_turn {
                    let Verdict::Wins(best) = verdict(&mut solver, &board) else {
                        panic!("let slip: {board:?}")
                    };
                    line = best;
                }
                (board, is_solvers_turn) = (board.after(&line), !is_solvers_turn);
            }
            assert_eq!(is_solvers_turn, misere, "{board:?}");
        }
    }
}

#[test]
fn a_search_that_was_stopped_again_and_again_still_ends_right() {
    let (mut solver, board) = (Solver::new(Game::Sprouts, false), board(Game::Sprouts, 9, ""));
    let attempts = (1..).map(|allowance: u32| {
        let mut calls = 0..allowance;
        solver.verdict(&board, &mut |_| calls.next().map(drop).ok_or(Stopped))
    });
    let (stops, verdict) =
        attempts.enumerate().find_map(|(stops, verdict)| Some((stops, verdict.ok()?))).unwrap();
    assert!(stops > 3 && verdict.mover_wins(), "{stops}");
}

#[test]
fn the_largest_boards_can_be_played_out() {
    for (game, spots) in [(Game::Sprouts, 100), (Game::Lucasta, 200)] {
        assert!(Board::new(game, spots + 1).is_err());
        for (board, _) in random_game(game, spots, &mut Random::new(1, "largest")) {
            let lives: usize = board.position().lands().map(|(_, size)| usize::from(size.lives)).sum();
            assert!((1..=(1..=board.spots()).map(|spot| board.lives(spot)).sum()).contains(&lives));
        }
    }
}
