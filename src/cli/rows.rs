//! The labelled rows in which the commands answer.

use std::io::{self, Write};

use crate::solve::Basis;

pub(super) fn write_status(out: &mut impl Write, basis: Basis) -> io::Result<()> {
    write_row(out, "Status", basis.status().name())?;
    write_row(out, "Why", basis.explanation())
}

pub(super) fn write_row(out: &mut impl Write, label: &str, value: &str) -> io::Result<()> {
    writeln!(out, "{:<11}{value}", format!("{label}:"))
}
