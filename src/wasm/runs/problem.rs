use serde::Serialize;
use tsify::Tsify;

use crate::logic::{self, Diagnostic, Origin};
use crate::runs::{self, Request};

#[derive(Serialize, Tsify)]
pub struct Problem {
    severity: Severity,
    message: String,
    help: Option<String>,
    notes: Vec<String>,
    place: Option<Place>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Info,
}

/// `from` and `to` count UTF-16 units, as JavaScript does.
#[derive(Serialize, Tsify)]
pub struct Place {
    #[serde(rename = "box")]
    text_box: TextBox,
    from: usize,
    to: usize,
    line: usize,
    column: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum TextBox {
    Program,
    Query,
}

impl Problem {
    pub fn of(severity: runs::Severity, diagnostic: &Diagnostic, request: &Request) -> Problem {
        Problem {
            severity: match severity {
                runs::Severity::Error => Severity::Error,
                runs::Severity::Warning => Severity::Warning,
                runs::Severity::Info => Severity::Info,
            },
            message: diagnostic.message.clone(),
            help: diagnostic.help.as_deref().map(str::to_owned),
            notes: diagnostic.notes.clone(),
            place: diagnostic.place.as_ref().and_then(|place| Place::of(place, request)),
        }
    }
}

impl Place {
    pub(super) fn of(place: &logic::Place, request: &Request) -> Option<Place> {
        let (text_box, text) = match place.origin {
            Origin::Program => (TextBox::Program, &request.program),
            Origin::Goal(_) => (TextBox::Query, &request.query),
            _ => return None,
        };
        let units = |bytes: usize| text.get(..bytes).unwrap_or(text).encode_utf16().count();
        let (line, column) = place.line_and_column(text);
        Some(Place { text_box, from: units(place.span.start), to: units(place.span.end), line, column })
    }
}
