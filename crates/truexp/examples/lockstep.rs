//! A lockstep simulation: ships that steer toward a moving beacon and repel each other. Peers exchange only
//! their inputs, so each must compute every bit of the state alike. It prints a hash of that state.

use truexp::formula::{map, sum};
use truexp::{exp, log1p, pow, sin_cos_slice, tanh};

const SHIPS: usize = 64;
const TICKS: u16 = 600;
const TICK: f32 = 1.0 / 30.0;

fn main() {
    let mut x: Vec<f32> = (0..SHIPS).map(|i| (i % 8) as f32).collect();
    let mut y: Vec<f32> = (0..SHIPS).map(|i| (i / 8) as f32).collect();
    let mut heading: Vec<f32> = (0..SHIPS).map(|i| i as f32).collect();
    let [mut speed, mut sines, mut cosines, mut crowding] = [[0.0_f32; SHIPS]; 4];
    let mut hash = 0_u64;

    for tick in 0..TICKS {
        let (beacon_y, beacon_x) = truexp::sin_cos(f32::from(tick) * TICK * 0.4);
        sin_cos_slice(&heading, &mut sines, &mut cosines);
        for i in 0..SHIPS {
            let (own_x, own_y, sine, cosine) = (x[i], y[i], sines[i], cosines[i]);
            map([&x, &y], &mut crowding, |(x, y)| {
                (-(x - own_x).powi(2) - (y - own_y).powi(2)).exp()
            });
            // This sum has one order, whatever the width of the vectors.
            let push = sum([&crowding, &x, &y], |(near, x, y)| {
                near * ((y - own_y) * cosine - (x - own_x) * sine)
            });
            let (dx, dy) = (9.0 * beacon_x - own_x, 9.0 * beacon_y - own_y);
            heading[i] += 3.0 * TICK * tanh(dy * cosine - dx * sine - 4.0 * push);
            let thrust = log1p(dx * dx + dy * dy) - 0.2 * pow(speed[i], 1.8);
            speed[i] = (speed[i] * exp(-TICK) + TICK * thrust).max(0.0);
        }
        for i in 0..SHIPS {
            x[i] += TICK * speed[i] * cosines[i];
            y[i] += TICK * speed[i] * sines[i];
        }
        for value in x.iter().chain(&y) {
            hash = (hash.rotate_left(5) ^ u64::from(value.to_bits()))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }
    println!("ship 0 is at ({:.3}, {:.3}), hash {hash:016x}", x[0], y[0]);
}
