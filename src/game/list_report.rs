//! A pasted list of moves, judged and made ready for the board.

use serde::Serialize;

use super::judgement::Judgement;
use super::route::{Origin, Route};
use super::staging::stage;
use crate::referee::{Terms, verify};

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ListReport {
    pub judgement: Option<Judgement>,
    pub route: Option<Route>,
    /// Why there is no judgement, or no route.
    pub problem: Option<String>,
    /// The line that the problem is on.
    pub line: Option<usize>,
}

impl ListReport {
    pub fn of(text: &str, terms: &Terms) -> ListReport {
        let ruling = match verify(text, terms) {
            Ok(ruling) => ruling,
            Err(error) => {
                return ListReport {
                    problem: Some(error.to_string()),
                    line: error.line(),
                    ..ListReport::default()
                };
            }
        };
        let judged = ListReport { judgement: Some(Judgement::of(&ruling)), ..ListReport::default() };
        match stage(&ruling, Origin::List) {
            Ok(route) => ListReport { route: Some(route), ..judged },
            Err(error) => ListReport { problem: Some(error.to_string()), ..judged },
        }
    }
}
