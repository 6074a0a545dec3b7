//! The verdict on one answer of a run.

use serde::Serialize;
use tsify::Tsify;

use crate::runs::{self, Grade};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// Counted from 0. Moves that were printed on the way to no answer have none.
    answer: Option<usize>,
    #[tsify(type = r#""shortest" | "bestKnown" | "notShortest" | "notJudged" | "unfinished" | "illegal""#)]
    grade: &'static str,
    moves: usize,
    message: String,
    is_printed: bool,
    can_play: bool,
}

impl Outcome {
    pub(super) fn of(outcome: &runs::Outcome) -> Outcome {
        Outcome {
            answer: outcome.answer,
            grade: match outcome.grade {
                Grade::Shortest => "shortest",
                Grade::BestKnown => "bestKnown",
                Grade::NotShortest => "notShortest",
                Grade::NotJudged => "notJudged",
                Grade::Unfinished => "unfinished",
                Grade::Illegal => "illegal",
            },
            moves: outcome.moves,
            message: outcome.message.clone(),
            is_printed: outcome.is_printed,
            can_play: outcome.route.is_ok(),
        }
    }
}
