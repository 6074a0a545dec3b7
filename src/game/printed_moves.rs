//! Ties a trace to the moves in its output. That works alike in every language.

use super::trace::{Event, Making, Trace};
use crate::referee::{Listing, Terms};

/// Fills in where each of the `count` moves that the run printed is made. The trace is left alone unless it
/// holds just those moves, or the first of them, each on a line of its own.
pub fn tie_printed_moves(trace: &mut Trace, count: usize) {
    let first_answer = trace.first_answer();
    let printed = first_answer.map_or(trace.output.len(), |moment| trace.moments[moment].printed);
    let may_go_on = trace.is_cut_short && first_answer.is_none();
    let Some(ends) = move_ends(trace.output.get(..printed).unwrap_or_default(), may_go_on) else { return };
    if ends.len() != count && !may_go_on {
        return;
    }
    for moment in &mut trace.moments {
        moment.made = Some(ends.partition_point(|&end| end <= moment.printed));
    }
    for (index, &end) in ends.iter().enumerate() {
        let Some(moment) = trace.moment_of_output(end) else { break };
        let call = trace.moments[moment].call;
        trace.moves.push(Some(Making { call, moment }));
        if let Some(call) = trace.calls.get_mut(call) {
            call.take_in(index..index + 1);
        }
    }
    trace.pass_moves_to_callers();
    forget_unfinished(trace);
}

/// A call that had not ended when the trace did may have more moves than are seen.
fn forget_unfinished(trace: &mut Trace) {
    let mut has_ended = vec![false; trace.calls.len()];
    for moment in trace.moments.iter().filter(|moment| matches!(moment.event, Event::Return | Event::Fail)) {
        if let Some(has_ended) = has_ended.get_mut(moment.call) {
            *has_ended = true;
        }
    }
    for (call, has_ended) in trace.calls.iter_mut().zip(has_ended) {
        if !has_ended {
            call.moves = None;
        }
    }
}

/// Where each move's line ends in the output, as the referee reads it. `None` if moves share a line.
fn move_ends(output: &str, may_go_on: bool) -> Option<Vec<usize>> {
    let whole_lines = if may_go_on { &output[..output.rfind('\n')?] } else { output };
    let mut line_ends = Vec::new();
    let mut start = 0;
    for line in whole_lines.split_inclusive('\n') {
        line_ends.push(start + line.trim_end().len());
        start += line.len();
    }
    let listing = Listing::read(whole_lines, &Terms::default()).ok()?;
    let ends = listing.lines().map(|line| line_ends.get(line.checked_sub(1)?).copied());
    ends.collect::<Option<Vec<usize>>>().filter(|ends| ends.is_sorted_by(|one, next| one < next))
}
