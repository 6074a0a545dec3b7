use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use super::scene::Scene;
use super::search::{SearchReport, puzzle_named};
use crate::game::NotationChoice;
use crate::game::{self, Change, End, Game, Timeline, route_from_bytes};
use crate::puzzle::Peg;
use crate::wasm::clock;

/// All that a link holds beside the game.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Texts {
    program: String,
    query: Option<String>,
    #[tsify(type = "PageNotation | undefined")]
    notation: Option<NotationChoice>,
    view: String,
    challenge: bool,
}

fn link(texts: Ts<Texts>, timeline: &Timeline) -> Result<String, JsError> {
    let Texts { program, query, notation, view, challenge } = texts.to_rust()?;
    Ok(game::encode(game::Texts { program, query, notation, view, challenge }, timeline)?)
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PageEnd {
    Start,
    Goal,
}

/// The game on the page. A method that throws leaves it as it was.
#[wasm_bindgen]
pub struct PageGame(pub(super) Game);

#[wasm_bindgen]
impl PageGame {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<PageGame, JsError> {
        Ok(PageGame(Game::opening()?))
    }

    pub fn scene(&self) -> Result<Ts<Scene>, JsError> {
        Ok(Scene::of(&self.0).into_ts()?)
    }

    #[wasm_bindgen(js_name = checkPickUp)]
    pub fn check_pick_up(&self, of: Ts<PageEnd>, from: usize) -> Result<(), JsError> {
        Ok(self.0.check_pick_up(end(of)?, peg(from)?)?)
    }

    #[wasm_bindgen(js_name = moveDisk)]
    pub fn move_disk(&mut self, from: usize, to: usize) -> Result<(), JsError> {
        Ok(self.0.move_disk(peg(from)?, peg(to)?, clock::now() / 1000.0)?)
    }

    #[wasm_bindgen(js_name = bestMove)]
    pub fn best_move(&mut self) -> Result<(), JsError> {
        Ok(self.0.best_move()?)
    }

    pub fn advance(&mut self) -> Result<(), JsError> {
        Ok(self.0.advance()?)
    }

    pub fn seek(&mut self, cursor: u128) {
        self.0.seek(cursor);
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    #[wasm_bindgen(js_name = setDisks)]
    pub fn set_disks(&mut self, text: &str) -> Result<(), JsError> {
        Ok(self.0.set_up(Change::Disks(text))?)
    }

    #[wasm_bindgen(js_name = setPegs)]
    pub fn set_pegs(&mut self, text: &str) -> Result<(), JsError> {
        Ok(self.0.set_up(Change::Pegs(text))?)
    }

    #[wasm_bindgen(js_name = setRule)]
    pub fn set_rule(&mut self, rule: &str) -> Result<(), JsError> {
        Ok(self.0.set_up(Change::Rule(rule.parse()?))?)
    }

    pub fn spell(&mut self, of: Ts<PageEnd>, text: &str) -> Result<(), JsError> {
        Ok(self.0.set_up(Change::Spell(end(of)?, text))?)
    }

    pub fn arrange(&mut self, of: Ts<PageEnd>, from: usize, to: usize) -> Result<(), JsError> {
        Ok(self.0.set_up(Change::Arrange { end: end(of)?, from: peg(from)?, to: peg(to)? })?)
    }

    pub fn shuffle(&mut self, of: Ts<PageEnd>, seed: u64) -> Result<(), JsError> {
        Ok(self.0.set_up(Change::Shuffle { end: end(of)?, seed })?)
    }

    pub fn learn(&mut self, puzzle: &str, report: Ts<SearchReport>) -> Result<(), JsError> {
        self.0.learn(&puzzle_named(puzzle)?, report.to_rust()?.result());
        Ok(())
    }

    #[wasm_bindgen(js_name = playAnswer)]
    pub fn play_answer(&mut self, route: &[u8]) -> Result<(), JsError> {
        self.0.play_answer(route_from_bytes(route)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = playOtherAnswer)]
    pub fn play_other_answer(&mut self, route: &[u8]) -> Result<(), JsError> {
        self.0.play_other_answer(route_from_bytes(route)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = playList)]
    pub fn play_list(&mut self, route: &[u8]) -> Result<(), JsError> {
        self.0.play_list(route_from_bytes(route)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = offerAnswer)]
    pub fn offer_answer(&mut self, route: Option<Vec<u8>>) -> Result<(), JsError> {
        self.0.offer_answer(route.as_deref().map(route_from_bytes).transpose()?);
        Ok(())
    }

    #[wasm_bindgen(js_name = backToProgram)]
    pub fn back_to_program(&mut self) {
        self.0.back_to_program();
    }

    /// The text of a link or a draft.
    pub fn save(&self, texts: Ts<Texts>) -> Result<String, JsError> {
        link(texts, self.0.timeline())
    }

    /// The text of a link to the way from here to the goal, with no moves.
    #[wasm_bindgen(js_name = saveBlankPuzzle)]
    pub fn save_blank_puzzle(&self, texts: Ts<Texts>) -> Result<String, JsError> {
        link(texts, &self.0.blank_ahead()?)
    }

    #[wasm_bindgen(js_name = showHints)]
    pub fn show_hints(&mut self) -> Result<(), JsError> {
        Ok(self.0.show_hints()?)
    }

    pub fn restore(&mut self, saved: &str) -> Result<Ts<Texts>, JsError> {
        let (game::Texts { program, query, notation, view, challenge }, timeline) = game::decode(saved)?;
        self.0 = Game::new(timeline);
        Ok(Texts { program, query, notation, view, challenge }.into_ts()?)
    }
}

fn end(end: Ts<PageEnd>) -> Result<End, JsError> {
    Ok(match end.to_rust()? {
        PageEnd::Start => End::Start,
        PageEnd::Goal => End::Goal,
    })
}

fn peg(index: usize) -> Result<Peg, JsError> {
    Peg::new(index).ok_or_else(|| JsError::new("there is no such peg"))
}
