use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::views::{Edge, Graph};
use crate::wasm::clock;
use crate::wasm::game::play::PageGame;

/// All that depends only on the board and the number of disks.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    points: Vec<(f32, f32)>,
    names: Vec<String>,
    /// Two points and a disk.
    edges: Vec<(usize, usize, usize)>,
    is_one_way: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Journey {
    /// Changes when the drawing does.
    drawing: String,
    /// Changes when the shortest route does.
    puzzle: String,
    trail: Vec<usize>,
    goal: usize,
    /// The points that are one move on, each with its disk.
    neighbours: Vec<(usize, usize)>,
}

#[wasm_bindgen]
impl PageGame {
    /// The methods below throw if the puzzle has more.
    #[wasm_bindgen(js_name = mostDisksDrawn)]
    pub fn most_disks_drawn(&self) -> usize {
        Graph::most_disks(self.0.timeline().board())
    }

    pub fn drawing(&self) -> Result<Ts<Drawing>, JsError> {
        let graph = self.graph()?;
        let drawing = Drawing {
            points: graph.positions().map(|position| graph.point(&position)).collect(),
            names: graph.positions().map(|position| position.to_string()).collect(),
            edges: graph
                .edges()
                .into_iter()
                .map(|Edge { from, to, disk }| (from, to, disk.number()))
                .collect(),
            is_one_way: graph.is_one_way(),
        };
        Ok(drawing.into_ts()?)
    }

    pub fn journey(&self) -> Result<Ts<Journey>, JsError> {
        let (graph, timeline) = (self.graph()?, self.0.timeline());
        let (board, puzzle) = (timeline.board(), timeline.route().puzzle());
        let drawing = format!("{} {} {}", board.peg_count(), board.rule(), puzzle.disk_count());
        let edges = graph.edges_from(&timeline.position());
        let journey = Journey {
            puzzle: format!("{drawing} {} {} {}", puzzle.start(), puzzle.goal(), timeline.route().length()),
            drawing,
            trail: graph.trail(timeline),
            goal: graph.index(&puzzle.goal()),
            neighbours: edges.iter().map(|edge| (edge.to, edge.disk.number())).collect(),
        };
        Ok(journey.into_ts()?)
    }

    #[wasm_bindgen(js_name = shortestPoints)]
    pub fn shortest_points(&self) -> Result<Vec<usize>, JsError> {
        Ok(self.graph()?.shortest(self.0.timeline()))
    }

    pub fn visit(&mut self, point: usize) -> Result<(), JsError> {
        let position =
            self.graph()?.position(point).ok_or_else(|| JsError::new("there is no such position"))?;
        Ok(self.0.visit(position, clock::now() / 1000.0)?)
    }

    fn graph(&self) -> Result<Graph, JsError> {
        Ok(Graph::of(self.0.timeline().route().puzzle())?)
    }
}
