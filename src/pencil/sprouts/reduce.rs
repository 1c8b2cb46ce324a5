//! Drops from a spelling all that no longer bears on the game.

use std::ops::Range;

use super::{DEAD, END_BOUNDARY, END_REGION, ONE_LIFE, TWO_LIVES, is_name};

/// A place where a walk round a boundary meets a live spot.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub spot: u8,
    pub region: u8,
    /// The index of the same spot's other corner, when it has a name.
    pub twin: u16,
}

pub(super) struct Region {
    pub untouched: u8,
    pub boundaries: Range<usize>,
    pub corners: Range<usize>,
}

/// Regions in which a move can be made, in which every name has two corners.
#[derive(Default)]
pub(super) struct Reduced {
    pub regions: Vec<Region>,
    pub boundaries: Vec<Range<usize>>,
    pub corners: Vec<Corner>,
}

const UNMET: u16 = u16::MAX;

impl Reduced {
    pub(super) fn read(&mut self, spelling: &[u8], dead: [u8; 2]) {
        self.regions.clear();
        self.boundaries.clear();
        self.corners.clear();
        let mut bytes = spelling.iter().copied();
        while let Some(untouched) = bytes.next() {
            let (first_boundary, first_corner) = (self.boundaries.len(), self.corners.len());
            let mut start = first_corner;
            for spot in bytes.by_ref() {
                match spot {
                    END_REGION => break,
                    END_BOUNDARY => start = self.end_boundary(start),
                    _ if spot == DEAD || spot == dead[0] || spot == dead[1] => {}
                    // Nothing lies between the two corners of the spot, so they are as good as one.
                    _ if is_name(spot)
                        && self.corners[start..].last().is_some_and(|last| last.spot == spot) =>
                    {
                        self.corners.pop();
                        self.push(ONE_LIFE);
                    }
                    _ => self.push(spot),
                }
            }
            self.end_region(untouched, first_boundary, first_corner);
        }
        self.pair_names();
    }

    fn push(&mut self, spot: u8) {
        self.corners.push(Corner { spot, region: self.regions.len() as u8, twin: UNMET });
    }

    /// Gives the start of the next boundary.
    fn end_boundary(&mut self, start: usize) -> usize {
        if let [first, .., last] = &mut self.corners[start..]
            && is_name(first.spot)
            && first.spot == last.spot
        {
            first.spot = ONE_LIFE;
            self.corners.pop();
        }
        if self.corners.len() > start {
            self.boundaries.push(start..self.corners.len());
        }
        self.corners.len()
    }

    fn end_region(&mut self, untouched: u8, first_boundary: usize, first_corner: usize) {
        let corners = &mut self.corners[first_corner..];
        // Three lives show at most four corners, once neighbouring corners have merged.
        if corners.len() + 3 * usize::from(untouched) <= 4 {
            let repeats = |&at: &usize| {
                is_name(corners[at].spot)
                    && corners[..at].iter().any(|earlier| earlier.spot == corners[at].spot)
            };
            let repeated = (0..corners.len()).find(repeats);
            let spare = corners.iter().filter(|corner| corner.spot == TWO_LIVES).count();
            let lives = 3 * usize::from(untouched) + corners.len() + spare
                - (0..corners.len()).filter(repeats).count();
            if lives < 2 {
                self.corners.truncate(first_corner);
                self.boundaries.truncate(first_boundary);
                return;
            }
            // With so few lives, no line can part two spots that could still have been joined.
            if lives <= 3 && untouched == 0 {
                if let Some(at) = repeated {
                    self.corners.remove(first_corner + at);
                }
                self.boundaries.truncate(first_boundary);
                self.boundaries.push(first_corner..self.corners.len());
            }
        }
        let (boundaries, corners) = (first_boundary..self.boundaries.len(), first_corner..self.corners.len());
        self.regions.push(Region { untouched, boundaries, corners });
    }

    fn pair_names(&mut self) {
        let mut met = [UNMET; 256];
        for at in 0..self.corners.len() {
            let spot = self.corners[at].spot;
            if !is_name(spot) {
                continue;
            }
            match std::mem::replace(&mut met[usize::from(spot)], at as u16) {
                // It has no need of a name unless it is met again.
                UNMET => self.corners[at].spot = ONE_LIFE,
                twin => {
                    self.corners[at].twin = twin;
                    let first = &mut self.corners[usize::from(twin)];
                    (first.spot, first.twin) = (spot, at as u16);
                }
            }
        }
    }
}
