use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::views::{self, Pin, Task};
use crate::wasm::game::play::PageGame;

#[derive(Serialize, Tsify)]
pub struct Carry {
    smallest: usize,
    largest: usize,
    source: usize,
    target: usize,
    spares: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    number: String,
    depth: usize,
    is_call: bool,
    carry: Option<Carry>,
    /// The two positions of a call that carries no single tower.
    ends: Vec<String>,
    before: u128,
    moves: u128,
}

#[derive(Serialize, Tsify)]
pub struct Level {
    call: Card,
    steps: Vec<Card>,
    active: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Stop {
    made: u128,
    entering: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Recursion {
    levels: Vec<Level>,
    overview: Vec<Card>,
    pinned: Option<usize>,
    made: u128,
    previous: Option<Stop>,
    next: Option<Stop>,
    #[tsify(type = "Status")]
    status: &'static str,
}

impl From<views::Carry> for Carry {
    fn from(carry: views::Carry) -> Carry {
        Carry {
            smallest: carry.smallest.number(),
            largest: carry.largest.number(),
            source: carry.source.index(),
            target: carry.target.index(),
            spares: carry.spares.iter().map(|peg| peg.index()).collect(),
        }
    }
}

impl From<views::Card> for Card {
    fn from(views::Card { number, depth, task, is_call, before, moves }: views::Card) -> Card {
        let (carry, ends) = match task {
            Task::Carry(carry) => (Some(carry.into()), Vec::new()),
            Task::Rearrange(ends) => (None, ends.iter().map(ToString::to_string).collect()),
        };
        Card { number, depth, is_call, carry, ends, before, moves }
    }
}

#[wasm_bindgen]
impl PageGame {
    /// With a `depth`, the call there that comes after `before` moves is pinned.
    pub fn recursion(&self, depth: Option<usize>, before: u128) -> Result<Ts<Recursion>, JsError> {
        let timeline = self.0.timeline();
        let views::Recursion { levels, pinned, made, previous, next } =
            views::Recursion::of(timeline, depth.map(|depth| Pin { depth, before }));
        let level = |views::Level { call, steps, active }| Level {
            call: call.into(),
            steps: steps.into_iter().map(Into::into).collect(),
            active,
        };
        let stop = |views::Stop { made, entering }| Stop { made, entering };
        let recursion = Recursion {
            levels: levels.into_iter().map(level).collect(),
            overview: views::overview(timeline).into_iter().map(Into::into).collect(),
            pinned,
            made,
            previous: previous.map(stop),
            next: next.map(stop),
            status: timeline.route().planned().status.name(),
        };
        Ok(recursion.into_ts()?)
    }

    pub fn carried(&self, before: u128, after: u128) -> Result<Option<Ts<Carry>>, JsError> {
        Ok(views::carried(self.0.timeline(), before, after)
            .map(|it| Carry::from(it).into_ts())
            .transpose()?)
    }

    #[wasm_bindgen(js_name = seekInPlan)]
    pub fn seek_in_plan(&mut self, moves: u128) {
        self.0.seek_in_plan(moves);
    }

    #[wasm_bindgen(js_name = seekInAnswer)]
    pub fn seek_in_answer(&mut self, moves: u128) {
        self.0.seek_in_answer(moves);
    }
}
