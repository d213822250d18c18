//! Varies one thing at a time from the usual benchmark, and ranks the cells against the best peer.

use std::hint::black_box;

use anyhow::Result;
use clap::ValueEnum;
use truexp::Backend;
use truexp_bench::{Fresh, race_for};
use truexp_check::Real;
use truexp_check::arguments::{Arguments, columns};
use truexp_check::catalog::Subject;
use truexp_check::function::{self, Function};
use truexp_check::number::read_list;

use crate::interfaces::{Interface, Interfaces};
use crate::peers::Peer;
use crate::workload::{Data, output};

/// Time every tier on many lengths and kinds of data, and list the cells from the worst
#[derive(clap::Parser)]
pub struct Survey {
    /// The functions to time [default: all]
    functions: Vec<Function>,
    /// The interfaces to time
    #[arg(long, value_delimiter = ',', default_value = "slices")]
    through: Vec<Interface>,
    /// Time every interface
    #[arg(long, conflicts_with = "through")]
    all: bool,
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
    /// Inputs in place of `data`, in a seeded order.
    listed: Option<&'a [f64]>,
    /// Elements past a cache line's start.
    offset: usize,
    /// For Rust's slices alone, whose time then includes a copy of the input.
    in_place: bool,
}

const USUAL: Setting =
    Setting { length: 2048, data: Data::Uniform, listed: None, offset: 0, in_place: false };

/// There are thousands of cells, so each race is short.
const ROUNDS: usize = 15;

/// Besides the best peer, each cell is set against these.
const YARDSTICKS: [&str; 3] = ["glibc", "core-math", "copy"];

impl Survey {
    pub fn run(&self) -> Result<()> {
        let file = self.inputs.as_ref().map(std::fs::File::open).transpose()?;
        let arity = self.functions.first().map_or(1, Function::arity);
        let listed =
            file.map(|file| read_list::<f64>(std::io::BufReader::new(file), arity)).transpose()?;
        let settings = match &listed {
            Some(list) => vec![("listed".to_owned(), Setting { listed: Some(list), ..USUAL })],
            None => self.settings(),
        };
        let chosen = if self.all { Interface::value_variants() } else { &self.through };
        let (peers, interfaces) = (Peer::all(), Interfaces::load(chosen)?);
        let functions = if self.functions.is_empty() { function::ALL } else { &self.functions };
        let mut cells = Vec::new();
        for &function in functions {
            for (label, setting) in &settings {
                if listed.is_none() {
                    cells.extend(measure::<f32>(function, &peers, &interfaces, label, *setting));
                }
                cells.extend(measure::<f64>(function, &peers, &interfaces, label, *setting));
            }
        }
        cells.sort_by(|a, b| a.speedup.total_cmp(&b.speedup));
        print(&cells, chosen);
        Ok(())
    }

    fn settings(&self) -> Vec<(String, Setting<'static>)> {
        let length = |length: usize| (length.to_string(), Setting { length, ..USUAL });
        let mut all: Vec<_> = self.lengths.iter().map(|each| length(each.get())).collect();
        if !self.only_lengths {
            let kinds = Data::value_variants().iter();
            all.extend(kinds.map(|&data| (name(data), Setting { data, ..USUAL })));
            all.push(("unaligned".to_owned(), Setting { offset: 1, ..USUAL }));
            all.push(("in-place".to_owned(), Setting { in_place: true, ..USUAL }));
        }
        all
    }
}

/// One tier through one interface, in one setting.
struct Cell {
    interface: Interface,
    /// Over the best peer.
    speedup: f64,
    line: String,
}

fn print(cells: &[Cell], interfaces: &[Interface]) {
    println!("On {}: ns an element, and speed over the best peer and others", Backend::active());
    let others: String = YARDSTICKS.iter().map(|name| format!("{name:>10}")).collect();
    println!("{:46}{:>8}{:>8}{:11}{others}", "", "ns", "best", "");
    cells.iter().for_each(|cell| println!("{:16}{}", name(cell.interface), cell.line));
    println!("\n{:16}{:>8}{:>8}{:>8}{:>8}{:>8}", "", "cells", "ahead", "worst", "tenth", "median");
    for &interface in interfaces {
        let own = cells.iter().filter(|cell| cell.interface == interface);
        let speedups: Vec<_> = own.map(|cell| cell.speedup).collect();
        let (count, ahead) = (speedups.len(), speedups.iter().filter(|&&each| each >= 1.0).count());
        let ranks = [0, count / 10, count / 2].into_iter().filter_map(|rank| speedups.get(rank));
        let ranks: String = ranks.map(|speedup| format!("{speedup:8.2}")).collect();
        println!("{:16}{count:8}{ahead:8}{ranks}", name(interface));
    }
}

fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().map_or_default(|value| value.get_name().to_owned())
}

fn measure<F: Real>(
    function: Function,
    peers: &[Peer],
    interfaces: &Interfaces,
    label: &str,
    setting: Setting,
) -> Vec<Cell> {
    let subjects = Subject::<F>::tiers(function);
    let mut ours = Vec::new();
    for subject in &subjects {
        ours.extend(interfaces.of(subject).into_iter().map(|(way, run)| (way, subject, run)));
    }
    ours.retain(|(way, ..)| !setting.in_place || *way == Interface::Slices);
    let peers: Vec<_> =
        peers.iter().filter_map(|peer| Some((peer, peer.run::<F>(function)?))).collect();
    if ours.is_empty() {
        return Vec::new();
    }

    let Setting { length, offset, .. } = setting;
    let mut x = match setting.listed {
        Some(list) => Fresh::new(length, offset, |count| {
            let sets: Vec<_> = list.chunks_exact(function.arity()).map(Arguments::new).collect();
            let mut random = fastrand::Rng::with_seed(1);
            columns(&Vec::from_iter(
                (0..count).map(|_| sets[random.usize(..sets.len())].map(F::nearest)),
            ))
        }),
        None => setting.data.fresh::<F>(function, length, offset),
    };
    let (mut y, copy) = (output(length, offset), peers.len());
    let times = race_for(ROUNDS, copy + 1 + ours.len(), |i| {
        let (x, y) = (x.next_call(), black_box(&mut *y));
        match i.checked_sub(copy + 1).map(|i| &ours[i]) {
            None if i == copy => y.copy_from_slice(&x[..length]),
            None => peers[i].1(x, y),
            Some((_, subject, _)) if setting.in_place => {
                y.copy_from_slice(&x[..length]);
                subject.kernel.in_place(Backend::active(), y, &x[length..]);
            }
            Some((.., run)) => run(x, y),
        }
    });

    let cell = |(i, &(interface, subject, _)): (usize, &(Interface, &Subject<F>, _))| {
        let rivals = (0..copy).filter(|&j| !interface.is_scalar() || peers[j].0.is_scalar());
        let best = rivals.min_by(|&a, &b| times.nanoseconds(a).total_cmp(&times.nanoseconds(b)))?;
        let over = |name| {
            let other = peers
                .iter()
                .map(|(peer, _)| peer.name)
                .chain(["copy"])
                .position(|each| each == name);
            format!("{:10.2}", other.map_or(f64::NAN, |other| times.speedup(i, other)))
        };
        let (each, speedup) = (times.nanoseconds(i) / length as f64, times.speedup(i, best));
        let (name, peer) = (format!("{subject} {label}"), peers[best].0.name);
        let others = YARDSTICKS.map(over).concat();
        let line = format!("{name:30}{each:8.2}{speedup:8.2} {peer:10}{others}");
        Some(Cell { interface, speedup, line })
    };
    (copy + 1..).zip(&ours).filter_map(cell).collect()
}
