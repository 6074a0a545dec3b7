//! What the lesson asks of the game.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use super::play::PageGame;
use crate::game::{self, spell_puzzle};
use crate::puzzle::{Puzzle, PuzzleSpec};
use crate::wasm::game::scene::Distance;

/// A classic tower on `A`. By default it goes to the last of three pegs.
#[derive(Deserialize, Tsify)]
pub struct Tower {
    disks: usize,
    #[tsify(optional)]
    pegs: Option<usize>,
    #[tsify(optional)]
    to: Option<String>,
}

fn puzzle_of(tower: Ts<Tower>) -> Result<Puzzle, JsError> {
    let Tower { disks, pegs, to } = tower.to_rust()?;
    Ok(PuzzleSpec { disks: Some(disks), pegs, to, ..PuzzleSpec::default() }.build()?)
}

#[derive(Serialize, Tsify)]
pub struct TowerCount {
    /// As a scene names it.
    puzzle: String,
    best: Distance,
}

#[wasm_bindgen]
impl PageGame {
    pub fn pose(&mut self, tower: Ts<Tower>, is_blank: bool) -> Result<(), JsError> {
        self.0.pose(puzzle_of(tower)?, is_blank);
        Ok(())
    }

    #[wasm_bindgen(js_name = countTower)]
    pub fn count_tower(&self, tower: Ts<Tower>) -> Result<Ts<TowerCount>, JsError> {
        let puzzle = puzzle_of(tower)?;
        let best = Distance::of(self.0.advice_on(&puzzle));
        Ok(TowerCount { puzzle: spell_puzzle(&puzzle), best }.into_ts()?)
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Exercise {
    Count { disks: usize },
    Parking { disks: usize },
    Roles { disks: usize, number: u32 },
    Mover { number: u32 },
    Tallest { moves: u32 },
    Split { disks: usize },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    is_right: bool,
    remark: String,
}

#[wasm_bindgen(js_name = markExercise)]
pub fn mark_exercise(exercise: Ts<Exercise>, answer: &str) -> Result<Ts<Mark>, JsError> {
    let exercise = match exercise.to_rust()? {
        Exercise::Count { disks } => game::Exercise::Count { disks },
        Exercise::Parking { disks } => game::Exercise::Parking { disks },
        Exercise::Roles { disks, number } => game::Exercise::Roles { disks, number },
        Exercise::Mover { number } => game::Exercise::Mover { number },
        Exercise::Tallest { moves } => game::Exercise::Tallest { moves },
        Exercise::Split { disks } => game::Exercise::Split { disks },
    };
    let game::Mark { is_right, remark } = exercise.mark(answer)?;
    Ok(Mark { is_right, remark }.into_ts()?)
}
