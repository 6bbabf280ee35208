//! A combat sandbox for the terminal, in which every number explains itself.
//!
//! The supported interface is the `tiltyard` command with its JSON and its files. The library
//! offers that command as [`run`], and the sandbox without a terminal as [`Headless`].

mod actor;
mod analysis;
mod cli;
mod engine;
mod expression;
mod form;
mod formula;
mod games;
mod headless;
mod import;
mod lab;
mod lessons;
mod message;
mod notation;
mod report;
mod rules;
mod session;
mod sheets;
mod store;
mod text;
mod tui;
mod tune;
mod workers;

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::process::ExitCode;

pub use headless::Headless;

/// Runs the `tiltyard` command. The first argument is the program's name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    cli::run(arguments.into_iter().map(Into::into).collect())
}
