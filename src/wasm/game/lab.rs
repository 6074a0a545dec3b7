//! The recursion lab as the page shows it.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsError, JsValue};

use super::referee::Judgement;
use crate::game::{Experiment, Lab, Origin, route_to_bytes, stage};
use crate::puzzle::Peg;
use crate::referee::{Base, Role};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LabReport {
    judgement: Judgement,
    /// The first calls of a recursion that never ends.
    runaway: Vec<LabFrame>,
    /// It is right for every tower that the lab offers, and not only for this one.
    is_right: bool,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    route: JsValue,
}

#[derive(Serialize, Tsify)]
pub struct LabFrame {
    disks: i32,
    pegs: Vec<Peg>,
}

/// `lines` holds each line's roles, as in `source goal`, with commas between the lines.
#[wasm_bindgen(js_name = runLab)]
pub fn run_lab(disks: u32, base: &str, lines: &str) -> Result<Ts<LabReport>, JsError> {
    let base = match base {
        "zero" => Some(Base::ZeroReturns),
        "one" => Some(Base::OneMoves),
        "silent" => Some(Base::OneIsSilent),
        "loud" => Some(Base::ZeroMoves),
        "through" => Some(Base::OneFallsThrough),
        _ => None,
    };
    let role = |name| Role::ALL.into_iter().find(|role| role.name() == name);
    let lines: Vec<Vec<Role>> =
        lines.split_terminator(',').map(|line| line.split(' ').filter_map(role).collect()).collect();
    let lab = Lab::new(disks, base, &lines).ok_or_else(|| JsError::new("the lab has no such function"))?;
    let Experiment { ruling, runaway } = lab.run()?;
    let report = LabReport {
        judgement: Judgement::of(&ruling),
        runaway: runaway
            .iter()
            .map(|frame| LabFrame { disks: frame.disks, pegs: frame.pegs.into() })
            .collect(),
        is_right: lab.is_right(),
        route: Uint8Array::from(&route_to_bytes(&stage(&ruling, Origin::Lab)?)[..]).into(),
    };
    Ok(report.into_ts()?)
}
