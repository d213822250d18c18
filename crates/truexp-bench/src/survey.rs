//! Varies one thing at a time from the usual benchmark, and ranks the cells against the best peer.

use std::hint::black_box;

use anyhow::{Error, Result};
use clap::ValueEnum;
use truexp::Backend;
use truexp::internal::Buffers;
use truexp_check::Real;
use truexp_check::catalog::Subject;
use truexp_check::function::{self, Function};
use truexp_check::number::parse_list;
use truexp_check::timing::race;

use crate::peers::Peer;
use crate::workload::{Data, Placed};

/// Time every tier on many lengths and kinds of data, and list the cells from the worst
#[derive(clap::Parser)]
pub struct Survey {
    /// The functions to time [default: all that peers have]
    functions: Vec<Function>,
    /// The lengths to try
    #[arg(long, value_delimiter = ',', default_value = "1,3,17,100,1000,100000")]
    lengths: Vec<std::num::NonZeroUsize>,
    /// Vary nothing but the length
    #[arg(long)]
    only_lengths: bool,
    /// Time only the f64 in a text file, such as a list of hard cases
    #[arg(long, value_name = "FILE")]
    inputs: Option<std::path::PathBuf>,
}

#[derive(Clone, Copy)]
struct Setting<'a> {
    length: usize,
    data: Data,
    /// Inputs in place of `data`, from which an even spread is taken.
    listed: Option<&'a [f64]>,
    /// Elements past a cache line's start.
    offset: usize,
    /// Our time then includes a copy of the input.
    in_place: bool,
}

const USUAL: Setting =
    Setting { length: 2048, data: Data::Uniform, listed: None, offset: 0, in_place: false };

/// Besides the best peer, each cell is set against these.
const YARDSTICKS: [&str; 3] = ["glibc", "core-math", "copy"];

impl Survey {
    pub fn run(&self) -> Result<()> {
        let text = self.inputs.as_ref().map(std::fs::read_to_string).transpose()?;
        let listed = text.as_deref().map(parse_list::<f64>).transpose().map_err(Error::msg)?;
        let settings = match &listed {
            Some(list) => vec![("listed".to_owned(), Setting { listed: Some(list), ..USUAL })],
            None => self.settings(),
        };
        let mut peers = Peer::all();
        peers.retain(|peer| peer.name != "header");
        let functions =
            if self.functions.is_empty() { &function::ALL[..] } else { &self.functions };
        let mut cells = Vec::new();
        for &function in functions {
            for (label, setting) in &settings {
                if listed.is_none() {
                    cells.extend(measure::<f32>(function, &peers, label, *setting));
                }
                cells.extend(measure::<f64>(function, &peers, label, *setting));
            }
        }
        cells.sort_by(|a, b| a.0.total_cmp(&b.0));
        println!(
            "On {}: ns an element, and speed over the best peer and others",
            Backend::active()
        );
        let others: String = YARDSTICKS.iter().map(|name| format!("{name:>10}")).collect();
        println!("{:30}{:>8}{:>8}{:11}{others}", "", "ns", "best", "");
        cells.iter().for_each(|(_, line)| println!("{line}"));
        Ok(())
    }

    fn settings(&self) -> Vec<(String, Setting<'static>)> {
        let length = |length: usize| (length.to_string(), Setting { length, ..USUAL });
        let mut all: Vec<_> = self.lengths.iter().map(|each| length(each.get())).collect();
        if !self.only_lengths {
            let kinds = Data::value_variants().iter();
            all.extend(
                kinds.map(|&data| (format!("{data:?}").to_lowercase(), Setting { data, ..USUAL })),
            );
            all.push(("unaligned".to_owned(), Setting { offset: 1, ..USUAL }));
            all.push(("in-place".to_owned(), Setting { in_place: true, ..USUAL }));
        }
        all
    }
}

/// For each tier, its speed over the best peer, and its line.
fn measure<F: Real>(
    function: Function,
    peers: &[Peer],
    label: &str,
    setting: Setting,
) -> Vec<(f64, String)> {
    let ours = Subject::<F>::tiers(function);
    let mut others: Vec<_> =
        peers.iter().filter_map(|peer| Some((peer.name, peer.run::<F>(function)?))).collect();
    let peer_count = others.len();
    if ours.is_empty() || peer_count == 0 {
        return Vec::new();
    }
    others.push(("copy", Box::new(|x, y| y.copy_from_slice(x))));

    let offset = setting.offset * size_of::<F>();
    let x = match setting.listed {
        Some(list) => {
            (0..setting.length).map(|i| F::nearest(list[i * list.len() / setting.length])).collect()
        }
        None => setting.data.generate::<F>(function, setting.length),
    };
    let x = Placed::new(&x, offset);
    let mut y = Placed::new(&x, 2048 + offset);
    let (x, y) = (&*x, &mut *y);
    let times = race(others.len() + ours.len(), |i| {
        let (x, y) = (black_box(x), black_box(&mut *y));
        match i.checked_sub(others.len()).map(|i| ours[i].slice) {
            None => others[i].1(x, y),
            Some(slice) if setting.in_place => {
                y.copy_from_slice(x);
                slice(Backend::active(), Buffers::in_place(y));
            }
            Some(slice) => slice(Backend::active(), Buffers::new(x, y)),
        }
    });

    let best = (0..peer_count)
        .min_by(|&a, &b| times.nanoseconds(a).total_cmp(&times.nanoseconds(b)))
        .unwrap_or(0);
    let cell = |(i, subject)| {
        let over = |name| {
            let other = others.iter().position(|(known, _)| *known == name);
            format!("{:10.2}", other.map_or(f64::NAN, |other| times.speedup(i, other)))
        };
        let (each, speedup) = (times.nanoseconds(i) / x.len() as f64, times.speedup(i, best));
        let (name, peer) = (format!("{subject} {label}"), others[best].0);
        (
            speedup,
            format!("{name:30}{each:8.2}{speedup:8.2} {peer:10}{}", YARDSTICKS.map(over).concat()),
        )
    };
    (others.len()..).zip(&ours).map(cell).collect()
}
