use serde::Serialize;

use super::guide::Distance;
use super::link::spell_puzzle;
use super::timeline::Timeline;
use crate::referee::{Claim, Ruling};

/// How the player's moves on a blank route came out, wherever a replay of them stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub puzzle: String,
    pub moves: u128,
    /// The best route known from the start. It would be a hint, so it waits until the goal is reached.
    pub best: Option<Distance>,
    /// The number of the first move that lies on no shortest route, where theorems can tell.
    pub first_wasted: Option<u128>,
}

impl Review {
    pub(super) fn of(timeline: &Timeline, best: Distance) -> Review {
        let best = timeline.reaches_goal().then_some(best);
        Review {
            puzzle: spell_puzzle(timeline.route().puzzle()),
            moves: timeline.length(),
            best,
            first_wasted: best.and_then(|_| first_wasted(timeline)),
        }
    }
}

fn first_wasted(timeline: &Timeline) -> Option<u128> {
    let (_, hand) = timeline.detour()?;
    let claims = hand.iter().map(|step| Claim::between(step.from, step.to)).collect();
    Ruling::of(*timeline.route().puzzle(), claims).first_wasted.map(|number| number as u128)
}
