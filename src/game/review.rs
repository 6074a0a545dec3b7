use super::{Advice, Timeline};
use crate::referee::{Claim, Ruling};

/// How the player's moves on a blank route came out, wherever a replay of them stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review {
    pub moves: u128,
    /// The best route known from the start. It would be a hint, so it waits until the goal is reached.
    pub best: Option<Advice>,
    /// The number of the first move that lies on no shortest route, where theorems can tell.
    pub first_wasted: Option<u128>,
}

impl Review {
    pub(super) fn of(timeline: &Timeline, best: Advice) -> Review {
        let best = timeline.reaches_goal().then_some(best);
        Review { moves: timeline.length(), best, first_wasted: best.and_then(|_| first_wasted(timeline)) }
    }
}

fn first_wasted(timeline: &Timeline) -> Option<u128> {
    let (_, hand) = timeline.detour()?;
    let claims = hand.iter().map(|step| Claim::between(step.from, step.to)).collect();
    Ruling::of(*timeline.route().puzzle(), claims).first_wasted.map(|number| number as u128)
}
