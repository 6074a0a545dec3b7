//! Reading text files, and showing messages that point into them.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use codespan_reporting::diagnostic::{Diagnostic as Rendered, Label, Severity};
use codespan_reporting::files::SimpleFile;
use codespan_reporting::term::termcolor::{ColorChoice, StandardStream};
use codespan_reporting::term::{self, Config};

use super::failure::Failure;
use crate::logic::{self, Diagnostic, Origin, Place};

/// A line longer than this is not echoed under a message.
const MAX_ECHOED_LINE: usize = 300;

/// Reads a file, or standard input for `-`, in any usual encoding.
pub(super) fn read_text(path: &Path, most_bytes: usize) -> Result<String, Failure> {
    let refuse = |why: String| Failure::Message(format!("could not read {}: {why}", name_of(path)));
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(most_bytes as u64 + 1).read_to_end(&mut bytes);
    let outcome = if path == Path::new("-") {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    if outcome.map_err(|error| refuse(error.to_string()))? > most_bytes {
        return Err(refuse(format!("it is longer than the limit of {} MiB", most_bytes >> 20)));
    }
    logic::decode(&bytes).map_err(|error| refuse(error.to_string()))
}

pub(super) fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// The texts that a message can point into.
pub(super) struct Sources<'a> {
    pub name: String,
    pub program: &'a str,
    pub goals: &'a [String],
}

impl Sources<'_> {
    pub fn warn(&self, warning: &Diagnostic) {
        self.show(Severity::Warning, warning);
    }

    /// Shows the error, and gives the failure that ends the command.
    pub fn refuse(&self, error: &Diagnostic) -> Failure {
        self.show(Severity::Error, error);
        Failure::Reported
    }

    fn show(&self, severity: Severity, diagnostic: &Diagnostic) {
        let (name, text) = match diagnostic.place {
            Some(Place { origin: Origin::Goal(index), .. }) => ("--goal", self.goals[index].as_str()),
            _ => (self.name.as_str(), self.program),
        };
        let text = with_plain_line_ends(text);
        let mut rendered = Rendered::new(severity).with_message(&diagnostic.message);
        let mut help = diagnostic.help.as_deref();
        if let Some(place) = &diagnostic.place {
            let start = place.span.start;
            let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
            let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
            if line_end - line_start <= MAX_ECHOED_LINE {
                // Only the first line is marked, and a long cure reads better below the code than beside it.
                let beside = help.take_if(|help| help.len() <= 60).unwrap_or("");
                rendered
                    .labels
                    .push(Label::primary((), start..place.span.end.min(line_end)).with_message(beside));
            } else {
                let (line, column) = place.line_and_column(&text);
                rendered.notes.push(format!("at {name}:{line}:{column}"));
            }
        }
        rendered.notes.extend(
            help.map(|help| format!("help: {help}")).into_iter().chain(diagnostic.notes.iter().cloned()),
        );
        let colours = if io::stderr().is_terminal() { ColorChoice::Auto } else { ColorChoice::Never };
        let file = SimpleFile::new(name, text);
        let _ = term::emit_to_write_style(
            &mut StandardStream::stderr(colours),
            &Config::default(),
            &file,
            &rendered,
        );
    }
}

/// The same bytes at the same offsets, with lone carriage returns as line feeds and no terminal escapes.
fn with_plain_line_ends(text: &str) -> String {
    let plain = |c: char| match c {
        '\r' => '\n',
        '\n' | '\t' => c,
        _ if c.is_ascii_control() => ' ',
        _ => c,
    };
    text.replace("\r\n", " \n").chars().map(plain).collect()
}
