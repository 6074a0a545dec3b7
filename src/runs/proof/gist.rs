use crate::logic::{Report, Term};

/// An argument that is no longer than this is shown whole.
const WHOLE_BYTES: usize = 48;
const DEEPEST: usize = 3;
const MOST_ARGUMENTS: usize = 12;

/// A term for a reader's eye: a long list shows its first item and how many follow, so that the
/// arguments after it stay in sight.
pub fn gist(report: &Report, term: Term) -> String {
    gist_within(report, term, DEEPEST)
}

fn gist_within(report: &Report, term: Term, depth: usize) -> String {
    let brief = report.brief(term, WHOLE_BYTES);
    if depth == 0 || !brief.ends_with('…') {
        return brief;
    }
    let inner = |&term: &Term| gist_within(report, term, depth - 1);
    match (report.terms().items(term).as_deref(), report.terms().call(term)) {
        (Some([only]), _) => format!("[{}]", inner(only)),
        (Some([first, rest @ ..]), _) => format!("[{}, … {} more]", inner(first), rest.len()),
        (_, Some((name, arguments)))
            if arguments.len() <= MOST_ARGUMENTS && brief.starts_with(&format!("{name}(")) =>
        {
            format!("{name}({})", arguments.iter().map(inner).collect::<Vec<_>>().join(", "))
        }
        _ => report.brief(term, 3 * WHOLE_BYTES),
    }
}
