use crate::logic::{Layout, Report};

/// The proof as a document, unless that is longer than `most` bytes.
pub fn proof_text(report: &Report, layout: Layout, printed: &str, most: usize) -> Option<String> {
    // Plain text can be astronomic, so it is weighed before it is written.
    if layout == Layout::Plain {
        let steps = (0..).map_while(|index| report.step(index));
        let mut terms = steps.flat_map(|step| {
            let values = step.bindings.into_iter().map(|(_, value)| value);
            values.chain(step.uses.into_iter().map(|(goal, _)| goal)).chain([step.goal])
        });
        terms.try_fold(most, |room, term| room.checked_sub(report.terms().weight(term)))?;
    }
    report.proof_text(layout, printed).ok().filter(|text| text.len() <= most)
}
