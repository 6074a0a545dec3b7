//! The TypeScript names of the core's small types, which serialise themselves.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const WORDS: &str = r#"
export type Peg = "A" | "B" | "C" | "D" | "E" | "F" | "G" | "H";

/** 1 is the smallest. */
export type Disk = number;

/** One peg letter for each disk, disk 1 first. */
export type Position = string;

/** A puzzle and moves through it, packed for their way from one module to another. */
export type Route = Uint8Array;

export type Verdict = "shortest" | "solved" | "unfinished" | "illegal";

/** Which pegs a disk may move between. */
export type Rule = "classic" | "adjacent" | "cyclic";

/** What is known about the length of a route. Only `proved` and `searched` mean that it is shortest. */
export type Status = "proved" | "searched" | "conjectured" | "legal";

/** One disk going from one peg to another. Disk 1 is the smallest. */
export interface Move {
    disk: number;
    from: Peg;
    to: Peg;
}
"#;
