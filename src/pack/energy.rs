//! What the search minimises: squared shortfalls of the gap and the margin, less a reward for size.

use wide::f32x4;

use super::problem::{Problem, Seat, State};
use crate::art::silhouette::{Discs, Field};

/// The cost of straying past a limit on angle or size.
const LIMIT_STIFFNESS: f32 = 2.0;

impl Problem<'_> {
    /// The energy of `state`. Its gradient goes to `gradient`.
    pub(super) fn evaluate(&mut self, state: &State, gradient: &mut State) -> f32 {
        self.evaluations += 1;
        self.seat(state);
        gradient.fill(f32x4::ZERO);
        let count = self.count();
        let mut energy = 0.0;
        for guest in 0..count {
            let (body, seat) = (&self.bodies[guest], self.seats[guest]);
            let discs = if self.is_fine { &body.silhouette.fine } else { &body.silhouette.coarse };
            if body.pin.is_none() {
                energy += self.against_edge(
                    discs,
                    seat,
                    self.margin + self.extra[guest * count + guest],
                    &mut gradient[guest],
                );
            }
            for (host, host_seat) in self.seats[..guest].iter().enumerate() {
                let gap = self.gap + self.extra[host * count + guest];
                let apart = (seat.x - host_seat.x).powi(2) + (seat.y - host_seat.y).powi(2);
                let other = &self.bodies[host];
                if apart > (seat.reach + host_seat.reach + gap).powi(2)
                    || (body.pin.is_some() && other.pin.is_some())
                {
                    continue;
                }
                if let Some(contact) = contact(discs, seat, &other.silhouette.field, *host_seat, gap) {
                    energy += contact.add_to(gradient, guest, host);
                }
                if self.is_fine
                    && let Some(contact) =
                        contact(&other.silhouette.fine, *host_seat, &body.silhouette.field, seat, gap)
                {
                    energy += contact.add_to(gradient, host, guest);
                }
            }
        }
        energy + self.growth_and_limits(state, gradient)
    }

    fn seat(&mut self, state: &State) {
        let last = self.count() - 1;
        for first in (0..=last).step_by(4) {
            let four: [usize; 4] = std::array::from_fn(|lane| (first + lane).min(last));
            let [x, y, angle, _] = f32x4::transpose(four.map(|body| state[body]));
            let reach = f32x4::from(four.map(|body| self.log_reach(state, body))).exp().to_array();
            let (sine, cosine) = angle.sin_cos();
            let [x, y, sine, cosine] = [x, y, sine, cosine].map(f32x4::to_array);
            for (lane, body) in four.into_iter().enumerate() {
                self.seats[body] = Seat {
                    x: x[lane],
                    y: y[lane],
                    cosine: cosine[lane],
                    sine: sine[lane],
                    reach: reach[lane],
                };
            }
        }
    }

    #[inline(always)]
    fn against_edge(&self, discs: &[Discs], seat: Seat, margin: f32, gradient: &mut f32x4) -> f32 {
        let depth = -self.shape.distances(f32x4::splat(seat.x), f32x4::splat(seat.y))[0].to_array()[0];
        if depth > seat.reach + margin {
            return 0.0;
        }
        let (cosine, sine) = (seat.cosine * seat.reach, seat.sine * seat.reach);
        let (mut sums, mut energy) = ([f32x4::ZERO; 4], f32x4::ZERO);
        for discs in discs {
            let (x, y) = (discs.x * cosine - discs.y * sine, discs.x * sine + discs.y * cosine);
            let radius = discs.radius * seat.reach;
            let [distance, out_x, out_y] = self.shape.distances(x + seat.x, y + seat.y);
            let short = (distance + radius + margin).fast_max(f32x4::ZERO);
            let (push_x, push_y) = (short * out_x, short * out_y);
            energy += short * short;
            sums[0] += push_x;
            sums[1] += push_y;
            sums[2] += x * push_y - y * push_x;
            sums[3] += x * push_x + y * push_y + short * radius;
        }
        *gradient += totals(sums) * 2.0;
        energy.reduce_add()
    }

    fn growth_and_limits(&self, state: &State, gradient: &mut State) -> f32 {
        let count = self.count();
        let force = self.pressure * count as f32;
        let (mut energy, mut common) = (-force * state[count].to_array()[0], -force);
        // The limit is soft, so it stands a little inside the true one.
        let turn = self.turn_limit.map_or(f32::MAX, |limit| 0.95 * limit);
        for (index, body) in self.bodies.iter().enumerate().filter(|(_, body)| body.pin.is_none()) {
            common += gradient[index].to_array()[3];
            let limit = f32x4::from([f32::MAX, f32::MAX, turn, 0.8 * body.leeway]);
            let excess = state[index] - state[index].fast_max(-limit).fast_min(limit);
            let reward = force * body.share;
            energy += LIMIT_STIFFNESS * (excess * excess).reduce_add() - reward * state[index].to_array()[3];
            gradient[index] += excess * (2.0 * LIMIT_STIFFNESS) - f32x4::from([0.0, 0.0, 0.0, reward]);
        }
        gradient[count] = f32x4::from([common, 0.0, 0.0, 0.0]);
        energy
    }
}

struct Contact {
    energy: f32,
    on_guest: f32x4,
    on_host: f32x4,
}

impl Contact {
    #[inline(always)]
    fn add_to(&self, gradient: &mut State, guest: usize, host: usize) -> f32 {
        gradient[guest] += self.on_guest;
        gradient[host] += self.on_host;
        self.energy
    }
}

/// Reads the guest's discs in the host's distance field, working in the host's own coordinates.
#[inline(always)]
fn contact(discs: &[Discs], guest: Seat, field: &Field, host: Seat, gap: f32) -> Option<Contact> {
    let inverse = 1.0 / host.reach;
    let (scale, gap) = (guest.reach * inverse, gap * inverse);
    let (across, down) = ((guest.x - host.x) * inverse, (guest.y - host.y) * inverse);
    let (origin_x, origin_y) =
        (across * host.cosine + down * host.sine, down * host.cosine - across * host.sine);
    let cosine = (guest.cosine * host.cosine + guest.sine * host.sine) * scale;
    let sine = (guest.sine * host.cosine - guest.cosine * host.sine) * scale;

    let (mut sums, mut energy, mut depth) = ([f32x4::ZERO; 4], f32x4::ZERO, f32x4::ZERO);
    for discs in discs {
        let (x, y) = (discs.x * cosine - discs.y * sine, discs.x * sine + discs.y * cosine);
        let radius = discs.radius * scale;
        let reading = field.read(x + origin_x, y + origin_y);
        let short = (radius + gap - reading.distance).fast_max(f32x4::ZERO);
        let (push_x, push_y) = (short * reading.slope_x, short * reading.slope_y);
        energy += short * short;
        depth += short;
        sums[0] += push_x;
        sums[1] += push_y;
        sums[2] += x * push_y - y * push_x;
        sums[3] += x * push_x + y * push_y - short * radius;
    }
    let energy = energy.reduce_add();
    if energy == 0.0 {
        return None;
    }
    let [push_x, push_y, torque, swell] = totals(sums).to_array();
    let (world_x, world_y) =
        (push_x * host.cosine - push_y * host.sine, push_x * host.sine + push_y * host.cosine);
    let host_torque = torque + origin_x * push_y - origin_y * push_x;
    let host_swell = swell + origin_x * push_x + origin_y * push_y + energy - gap * depth.reduce_add();
    let factor = f32x4::from([1.0, 1.0, host.reach, host.reach]) * (2.0 * host.reach);
    Some(Contact {
        energy: energy * host.reach * host.reach,
        on_guest: -f32x4::from([world_x, world_y, torque, swell]) * factor,
        on_host: f32x4::from([world_x, world_y, host_torque, host_swell]) * factor,
    })
}

/// The sum of each vector's lanes.
#[inline(always)]
fn totals(vectors: [f32x4; 4]) -> f32x4 {
    let [a, b, c, d] = f32x4::transpose(vectors);
    (a + b) + (c + d)
}
