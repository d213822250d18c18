//! Calls the audited function in child processes, and finds the input at which one fails.

use std::env;
use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use bytemuck::Pod;
use truexp_check::Real;
use truexp_check::arguments::Arguments;

use super::child::{receive, send};

/// Inputs that a child gets at a time.
pub const BATCH: usize = 1 << 14;

pub struct Remote {
    name: String,
    arity: usize,
    /// How long a child may take to answer.
    timeout: Duration,
    idle: Mutex<Vec<Worker>>,
}

struct Worker {
    process: Child,
    socket: UnixStream,
}

impl Drop for Worker {
    fn drop(&mut self) {
        // Either fails only if the process is gone.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Remote {
    /// Fails unless a child can load the function.
    pub fn new(name: String, arity: usize, timeout: Duration) -> Result<Self> {
        let remote = Self { name, arity, timeout, idle: Mutex::default() };
        remote.rest(remote.start()?);
        Ok(remote)
    }

    /// Runs this command again, as a child.
    fn start(&self) -> Result<Worker> {
        let (socket, childs_end) = UnixStream::pair()?;
        socket.set_read_timeout(Some(self.timeout))?;
        let process = Command::new(env::current_exe()?)
            .args(["audit", "--child"])
            .args(env::args_os().skip(2))
            .stdin(OwnedFd::from(childs_end))
            .stdout(Stdio::null())
            .spawn()?;
        let worker = Worker { process, socket };
        match receive::<u8>(&worker.socket) {
            Ok(error) => ensure!(error.is_empty(), "{}", String::from_utf8_lossy(&error)),
            Err(error) => bail!("{} {} while it was loading", self.name, self.fate(worker, &error)),
        }
        Ok(worker)
    }

    fn rest(&self, worker: Worker) {
        self.idle.lock().expect("no holder panics").push(worker);
    }

    /// What became of a child that did not answer.
    fn fate(&self, mut worker: Worker, error: &io::Error) -> String {
        if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) {
            return format!("hung (no result in {} s)", self.timeout.as_secs_f64());
        }
        // A process closes its socket just before it can be waited for, and is then past killing.
        match worker.process.kill().and_then(|()| worker.process.wait()) {
            Ok(status) if status.code().is_some() => format!("ended the process ({status})"),
            Ok(status) => format!("crashed ({status})"),
            Err(error) => format!("was lost ({error})"),
        }
    }

    /// A child's answer, or else its fate.
    fn ask<F: Pod, T: Pod>(&self, x: &[F]) -> Result<Result<Vec<T>, String>> {
        let idle = self.idle.lock().expect("no holder panics").pop();
        let worker = idle.map_or_else(|| self.start(), Ok)?;
        Ok(match send(&worker.socket, x).and_then(|()| receive(&worker.socket)) {
            Ok(answer) => {
                self.rest(worker);
                Ok(answer)
            }
            Err(error) => Err(self.fate(worker, &error)),
        })
    }

    /// The results for some inputs, in columns.
    pub fn results<F: Real + Pod>(&self, x: &[F]) -> Result<Vec<F>> {
        const HINT: &str = "A wrong --type or --array can do that too";
        let (name, count) = (&self.name, x.len() / self.arity);
        let fate = match self.ask(x)? {
            Ok(y) if y.len() == count => return Ok(y),
            Ok(_) => "overwrote memory".to_owned(),
            Err(fate) => fate,
        };
        let input = |place| Arguments::at(x, count, place);
        for x in (0..count).map(input) {
            if let Err(fate) = self.ask::<F, F>(&x)? {
                bail!("{name} {fate} at the input {x:?}. {HINT}");
            }
        }
        let (first, last) = (input(0), input(count - 1));
        bail!(
            "{name} {fate} on {count} inputs from {first:?} to {last:?}, but on none of them alone. {HINT}"
        )
    }

    /// What [`speed::measure`](super::speed::measure) finds. The child then ends, so this comes last.
    pub fn speeds(self) -> Result<Vec<[f64; 2]>> {
        self.ask::<u8, _>(&[])?.map_err(|fate| anyhow!("{} {fate} while it was timed", self.name))
    }
}
