//! Times contestants in turns, so that a noisy machine disturbs them all alike.

use std::time::{Duration, Instant};

const TURN: Duration = Duration::from_micros(400);

/// Each contestant's nanoseconds a call, in each round.
pub struct Times(Vec<Vec<f64>>);

/// Times `call(contestant)` for each of `count` contestants.
pub fn race(count: usize, call: impl FnMut(usize)) -> Times {
    race_for(101, count, call)
}

/// The same for a number of rounds, or 9 at most if a call is slow.
pub fn race_for(rounds: usize, count: usize, mut call: impl FnMut(usize)) -> Times {
    let mut turn = |contestant, calls: u32| {
        let start = Instant::now();
        (0..calls).for_each(|_| call(contestant));
        start.elapsed()
    };
    let mut calls = vec![1; count];
    for (contestant, calls) in calls.iter_mut().enumerate() {
        while turn(contestant, *calls).min(turn(contestant, *calls)) < TURN {
            *calls *= 2;
        }
    }
    let longest = (0..count).map(|contestant| turn(contestant, calls[contestant])).max();
    let rounds = if longest > Some(50 * TURN) { rounds.min(9) } else { rounds };
    let mut times = vec![Vec::new(); count];
    for _ in 0..rounds {
        for (contestant, &calls) in calls.iter().enumerate() {
            times[contestant].push(turn(contestant, calls).as_secs_f64() * 1e9 / f64::from(calls));
        }
    }
    Times(times)
}

impl Times {
    /// The median time of a call.
    pub fn nanoseconds(&self, contestant: usize) -> f64 {
        median(self.0[contestant].iter().copied())
    }

    /// The median over the rounds of how many times faster a contestant was than `baseline`.
    pub fn speedup(&self, contestant: usize, baseline: usize) -> f64 {
        median(self.0[baseline].iter().zip(&self.0[contestant]).map(|(theirs, ours)| theirs / ours))
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut sorted: Vec<_> = values.collect();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}
