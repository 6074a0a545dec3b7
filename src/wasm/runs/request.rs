//! The user's texts on their way in: from the boxes, or from a file.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{logic, runs};

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PageNotation {
    Call,
    Prolog,
}

impl From<PageNotation> for logic::Notation {
    fn from(notation: PageNotation) -> Self {
        match notation {
            PageNotation::Call => Self::Call,
            PageNotation::Prolog => Self::Prolog,
        }
    }
}

impl From<logic::Notation> for PageNotation {
    fn from(notation: logic::Notation) -> Self {
        match notation {
            logic::Notation::Call => Self::Call,
            logic::Notation::Prolog => Self::Prolog,
        }
    }
}

#[derive(Deserialize, Tsify)]
pub struct RunRequest {
    program: String,
    query: Option<String>,
    notation: Option<PageNotation>,
}

impl From<RunRequest> for runs::Request {
    fn from(RunRequest { program, query, notation }: RunRequest) -> Self {
        Self { program, query: query.unwrap_or_default(), notation: notation.map(Into::into) }
    }
}

/// What is known of a program before it runs.
#[derive(Serialize, Tsify)]
pub struct Outline {
    /// What the text looks like, whatever the user has chosen.
    detected: PageNotation,
    /// Absent if the program cannot be read.
    questions: Option<Vec<String>>,
}

#[wasm_bindgen]
pub fn outline(request: Ts<RunRequest>) -> Result<Ts<Outline>, JsError> {
    let request = runs::Request::from(request.to_rust()?);
    let questions = request.read().ok().map(|program| program.own_questions());
    Ok(Outline { detected: logic::Notation::detect(&request.program).into(), questions }.into_ts()?)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OpenedFile {
    text: String,
    notation: Option<PageNotation>,
    is_proof: bool,
    is_list: bool,
}

#[wasm_bindgen(js_name = readFile)]
pub fn read_file(name: &str, bytes: Vec<u8>) -> Result<Ts<OpenedFile>, JsError> {
    let runs::OpenedFile { text, notation, is_proof, is_list } = runs::OpenedFile::read(name, bytes)?;
    Ok(OpenedFile { text, notation: notation.map(Into::into), is_proof, is_list }.into_ts()?)
}
