//! Lists the moves in a land, as spellings that are not yet simplified.

use std::ops::ControlFlow;

use super::{DEAD, END_BOUNDARY, END_REGION, ONE_LIFE, SPARE_NAMES, TWO_LIVES, is_name};

/// Takes the regions after a move, and the names of the spots that the move killed.
type Leave<'a> = dyn FnMut(&[u8], [u8; 2]) -> ControlFlow<()> + 'a;

const NEW_SPOT: u8 = SPARE_NAMES[2];

/// Boundaries that can stand for each other. An untouched spot is an empty boundary.
type Kind<'a> = Vec<&'a [u8]>;

pub(super) fn for_each(land: &[u8], leave: &mut Leave<'_>) -> ControlFlow<()> {
    let mut start = 0;
    for region in land.split_inclusive(|&byte| byte == END_REGION) {
        let elsewhere = [&land[..start], &land[start + region.len()..]].concat();
        start += region.len();
        let kinds = kinds(region);
        let mut mover = Mover { kept: elsewhere.len(), spelling: elsewhere, kinds: &kinds, leave };
        for first in 0..kinds.len() {
            mover.splits(first)?;
            (first..kinds.len()).try_for_each(|second| mover.joins(first, second))?;
        }
    }
    ControlFlow::Continue(())
}

fn kinds(region: &[u8]) -> Vec<Kind<'_>> {
    let [untouched, boundaries @ .., _] = region else { return Vec::new() };
    let mut kinds: Vec<Kind<'_>> = Vec::new();
    for boundary in boundaries.split(|&byte| byte == END_BOUNDARY).filter(|boundary| !boundary.is_empty()) {
        // Spelling puts alike boundaries side by side.
        match kinds.last_mut() {
            Some(kind) if are_alike(kind[0], boundary) => kind.push(boundary),
            _ => kinds.push(vec![boundary]),
        }
    }
    if *untouched > 0 {
        kinds.push(vec![&[]; usize::from(*untouched)]);
    }
    kinds
}

/// Whether two boundaries differ only in names that they share with no other region.
fn are_alike(first: &[u8], second: &[u8]) -> bool {
    let twin = |boundary: &[u8], at: usize| {
        (0..boundary.len()).find(|&other| other != at && boundary[other] == boundary[at])
    };
    first.len() == second.len()
        && (0..first.len()).all(|at| match is_name(first[at]) && is_name(second[at]) {
            true => twin(first, at).is_some() && twin(first, at) == twin(second, at),
            false => first[at] == second[at],
        })
}

/// What a spot becomes with one more line, and the name that dies with it.
fn after_line(spot: u8, spare_name: u8) -> (u8, u8) {
    match spot {
        TWO_LIVES => (spare_name, DEAD),
        ONE_LIFE => (DEAD, DEAD),
        name => (DEAD, name),
    }
}

struct Mover<'a, 'b> {
    kinds: &'a [Kind<'a>],
    /// The other regions, which are the first `kept` bytes, and then the result of a move.
    spelling: Vec<u8>,
    kept: usize,
    leave: &'a mut Leave<'b>,
}

impl Mover<'_, '_> {
    /// Moves that join a boundary of one kind to a boundary of another, or of the same.
    fn joins(&mut self, first: usize, second: usize) -> ControlFlow<()> {
        let kinds = self.kinds;
        let Some(to) = kinds[second].get(usize::from(first == second)) else {
            return ControlFlow::Continue(());
        };
        let from = kinds[first][0];
        self.spelling.truncate(self.kept);
        self.open_region(|kind| &kinds[kind][usize::from(kind == first) + usize::from(kind == second)..]);
        let opened = self.spelling.len();
        for start in 0..from.len().max(1) {
            for end in 0..to.len().max(1) {
                self.spelling.truncate(opened);
                let dead =
                    [self.walk_round(from, start, SPARE_NAMES[0]), self.walk_round(to, end, SPARE_NAMES[1])];
                self.spelling.extend([END_BOUNDARY, END_REGION]);
                (self.leave)(&self.spelling, dead)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Writes a boundary from a spot back to that spot, and then the new spot. Gives the dead name.
    fn walk_round(&mut self, boundary: &[u8], at: usize, spare_name: u8) -> u8 {
        let Some(&spot) = boundary.get(at) else {
            self.spelling.extend([TWO_LIVES, NEW_SPOT]);
            return DEAD;
        };
        let (spot, dead) = after_line(spot, spare_name);
        self.write(&[&[spot], &boundary[at + 1..], &boundary[..at], &[spot, NEW_SPOT]]);
        dead
    }

    /// Moves from a boundary to itself, which cut the region in two.
    fn splits(&mut self, kind: usize) -> ControlFlow<()> {
        let boundary = self.kinds[kind][0];
        if boundary.is_empty() {
            return self.share(kind, [&[&SPARE_NAMES[..1]]; 2], [DEAD; 2]);
        }
        for (start, &from) in boundary.iter().enumerate() {
            if from == TWO_LIVES {
                self.share(kind, [&[], &[&boundary[start + 1..], &boundary[..start]]], [DEAD; 2])?;
            }
            for (end, &to) in boundary.iter().enumerate().skip(start + 1) {
                if is_name(from) && from == to {
                    continue;
                }
                let ((from, dead), (to, also_dead)) =
                    (after_line(from, SPARE_NAMES[0]), after_line(to, SPARE_NAMES[1]));
                let near = [&[from], &boundary[start + 1..end], &[to]];
                let far = [&[to], &boundary[end + 1..], &boundary[..start], &[from]];
                self.share(kind, [&near, &far], [dead, also_dead])?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Every way to share the other boundaries between the two `sides` of a split one.
    fn share(&mut self, split: usize, sides: [&[&[u8]]; 2], dead: [u8; 2]) -> ControlFlow<()> {
        let kinds = self.kinds;
        let others = |kind: usize| &kinds[kind][usize::from(kind == split)..];
        let mut taken = vec![0; kinds.len()];
        loop {
            self.spelling.truncate(self.kept);
            self.open_region(|kind| &others(kind)[..taken[kind]]);
            self.close_side(sides[0]);
            self.open_region(|kind| &others(kind)[taken[kind]..]);
            self.close_side(sides[1]);
            (self.leave)(&self.spelling, dead)?;
            let Some(kind) = (0..kinds.len()).find(|&kind| taken[kind] < others(kind).len()) else {
                return ControlFlow::Continue(());
            };
            taken[kind] += 1;
            taken[..kind].fill(0);
        }
    }

    /// Starts a region with the boundaries that `chosen` gives of each kind.
    fn open_region<'c>(&mut self, chosen: impl Fn(usize) -> &'c [&'c [u8]]) {
        let untouched = self.spelling.len();
        self.spelling.push(0);
        for kind in 0..self.kinds.len() {
            if self.kinds[kind][0].is_empty() {
                self.spelling[untouched] = chosen(kind).len() as u8;
            } else {
                chosen(kind).iter().for_each(|boundary| self.write(&[boundary, &[END_BOUNDARY]]));
            }
        }
    }

    fn close_side(&mut self, side: &[&[u8]]) {
        self.write(side);
        self.spelling.extend([NEW_SPOT, END_BOUNDARY, END_REGION]);
    }

    fn write(&mut self, pieces: &[&[u8]]) {
        pieces.iter().for_each(|piece| self.spelling.extend_from_slice(piece));
    }
}
