//! The process that runs the audited code, which may crash, hang, print, exit or change the
//! floating-point environment. It talks to the command through a socket that is its standard input.

use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::parent_id;
use std::time::Duration;
use std::{process, thread};

use anyhow::Result;
use bytemuck::{Pod, cast_slice, cast_slice_mut};
use truexp_check::Real;

use super::speed;
use super::target::Target;

/// Sends some values, after their count.
pub fn send<T: Pod>(mut socket: &UnixStream, values: &[T]) -> io::Result<()> {
    socket.write_all(&[&values.len().to_ne_bytes(), cast_slice(values)].concat())
}

/// Receives what [`send`] sent.
pub fn receive<T: Pod>(mut socket: &UnixStream) -> io::Result<Vec<T>> {
    /// A function that writes out of bounds can spoil the count.
    const MOST: usize = 1 << 20;
    let mut count = [0; size_of::<usize>()];
    socket.read_exact(&mut count)?;
    let mut values = vec![T::zeroed(); usize::from_ne_bytes(count).min(MOST)];
    socket.read_exact(cast_slice_mut(&mut values))?;
    Ok(values)
}

/// First sends the error in loading, which is empty if there is none. Then answers inputs with their
/// results, and no inputs with the function's speed.
pub fn serve<F: Real + Pod>(target: &Target) -> Result<()> {
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    // A function that hangs must not outlive the command.
    let parent = parent_id();
    thread::spawn(move || {
        while parent_id() == parent {
            thread::sleep(Duration::from_secs(1));
        }
        process::exit(1)
    });
    let run = match target.load::<F>() {
        Ok(run) => run,
        Err(error) => return Ok(send(&socket, format!("{error:#}").as_bytes())?),
    };
    send::<u8>(&socket, &[])?;
    while let Ok(x) = receive::<F>(&socket) {
        if x.is_empty() {
            return Ok(send(&socket, &speed::measure(target.function, run))?);
        }
        // A function that writes nothing must not pass.
        let mut y = vec![F::nearest(-7.0); x.len() / target.function.arity()];
        run(&x, &mut y);
        send(&socket, &y)?;
    }
    Ok(())
}
