//! The `truexp` command.

#[cfg(unix)]
mod audit;
mod emit;
mod eval;
mod list;
mod progress;
mod verify;

use std::io;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::Parser;
use truexp::Backend;

/// Correctly rounded exp, log and pow, with the same bits on every machine.
#[derive(Parser)]
#[command(name = "truexp", version)]
enum Command {
    Eval(eval::Eval),
    Verify(verify::Verify),
    Emit(emit::Emit),
    #[cfg(unix)]
    Audit(audit::Audit),
}

/// The library ignores a cap that it cannot honour, which would mislead someone who is testing.
fn check_cap() -> Result<()> {
    let cap = std::env::var_os(Backend::VARIABLE).unwrap_or_default();
    if !cap.is_empty() && cap.to_str().and_then(Backend::named).is_none() {
        let names: Vec<_> = Backend::available().map(Backend::name).collect();
        bail!(
            "{} is {cap:?}, but this machine's back ends are {}",
            Backend::VARIABLE,
            names.join(", ")
        );
    }
    Ok(())
}

fn main() -> ExitCode {
    let command = Command::parse();
    let outcome = check_cap().and_then(|()| match command {
        Command::Eval(eval) => eval.run().map(|()| ExitCode::SUCCESS),
        Command::Emit(emit) => emit.run().map(|()| ExitCode::SUCCESS),
        Command::Verify(verify) => verify.run(),
        #[cfg(unix)]
        Command::Audit(audit) => audit.run(),
    });
    outcome.unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe)
        {
            eprintln!("error: {error:#}");
        }
        ExitCode::from(2)
    })
}
