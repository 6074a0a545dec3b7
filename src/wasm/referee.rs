//! The package's `verify`.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsError, JsValue};

use super::input::Input;
use super::puzzle::puzzle_of;
use crate::puzzle::MAX_DISKS;
use crate::referee::{self, Summary, Terms};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/**
 * Whatever is left out is taken from the text. `from` and `to` also take the text's name for a peg,
 * or "any" for a whole tower on whichever peg the moves use.
 */
export interface VerifyOptions extends Puzzle {
    /** The text's names for the pegs, from left to right. */
    names?: string[] | undefined;
    /** Which of several runs to judge, from 1. The default is the last. */
    run?: number | undefined;
    /** Lines to pass over, from 1. */
    skip?: number[] | undefined;
}

export interface VerifyResult {
    verdict: Verdict;
    disks: number;
    /** How many moves are listed. */
    moves: bigint;
    /** The first illegal move, from 1. */
    firstBad: number | null;
    message: string;
    /** The likely bug, if the list is whole and a known bug gives just these moves. */
    mistake: string | null;
    /** The error that ended the program, if the text shows one. */
    crash: string | null;
    /** In a solved list, the first move that no shortest route makes, where that is certain. */
    firstWasted: number | null;
    /** The length of the best route known, if the moves reach the goal. */
    best: bigint | null;
    /** The moves still needed, if the list is unfinished. */
    remaining: bigint | null;
    /** What is known of `best` or `remaining`. */
    status: Status | null;
    /** Where the legal moves leave the disks. */
    position: string;
    /** How the text was read. */
    reading: {
        names: string[];
        rule: Rule;
        from: string;
        to: string;
        skipped: number[];
        run: number;
        runs: number;
        notes: string[];
        /** What neither the options nor the text gave. */
        assumed: ("disks" | "from" | "to")[];
    };
}
"#;

/// Referees a list of moves. It throws if the text cannot be read.
#[wasm_bindgen(unchecked_return_type = "VerifyResult")]
pub fn verify(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "VerifyOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let ruling =
        referee::verify(&Input::new("the list of moves", text).needed_text()?, &read_terms(options)?)?;
    Ok(Summary::of(&ruling, |count| count).serialize(&Serializer::new().serialize_missing_as_null(true))?)
}

pub(super) fn read_terms(options: JsValue) -> Result<Terms, JsError> {
    const MOST: usize = u32::MAX as usize;
    let [disks, pegs, rule, from, to, names, run, skip] = Input::new("the options", options)
        .fields(["disks", "pegs", "rule", "from", "to", "names", "run", "skip"])?;
    let lines = skip.items()?.into_iter().filter_map(|line| line.whole_in(1, MOST).transpose());
    Ok(Terms {
        puzzle: puzzle_of([disks, pegs, rule, from, to], MAX_DISKS)?,
        names: names.texts()?,
        run: run.whole_in(1, MOST)?,
        skip: lines.collect::<Result<_, _>>()?,
    })
}
