//! Says why a run has no proof, and whether that lies with the program or with us.

use logic_base::diagnostic::Diagnostic;
use logic_base::program::Contents;
use logic_check::{Cause, Report};

/// How much of a goal a message shows.
const GOAL_BYTES: usize = 160;

pub(super) fn nothing_claimed(program: &Contents) -> Diagnostic {
    if let Some(main_goal) = program.main_goals().first() {
        return Diagnostic::new("there is nothing to prove, since no initialization goal succeeded")
            .at(main_goal.spelling.place.clone())
            .help("a goal that fails or calls halt has no proof; the run ends by itself without halt");
    }
    if program.questions().is_empty() {
        return Diagnostic::new("there is nothing to prove, since no question was asked")
            .help("ask for the goal that you want proved, as a query");
    }
    Diagnostic::new("there is nothing to prove, since there is no answer")
        .help("a proof shows that an answer holds, and cannot show that there is none")
}

/// Why the engine's own proof failed its check. Nothing if it passed, or failed only because the check was strict.
pub(super) fn failed_check(report: &Report) -> Option<Diagnostic> {
    let failure = report.failures().iter().find(|failure| failure.cause != Cause::Strictness)?;
    let goal = report.brief(failure.term, GOAL_BYTES);
    let indescribable =
        |reason: String| Diagnostic::new(format!("no proof can describe this run, because {reason}"));
    let diagnostic = match failure.cause {
        Cause::FinalValues => indescribable(format!("{goal} does not hold with its final values"))
            .help("that happens when a goal tests a variable that is bound later"),
        Cause::ClaimFails => {
            indescribable("asking for one of its answers, with all of its values, does not succeed".into())
                .help("that happens when a test, a cut or a condition depends on which arguments are given")
        }
        Cause::Randomness => indescribable(format!("{goal} draws a random number")),
        Cause::Change => indescribable(format!("it reaches {goal}"))
            .help("a proof rests on the program as it is written, and on a run that does not halt"),
        Cause::Effort => {
            Diagnostic::new(format!("the checker could not confirm {goal}, so the answers are not checked"))
                .help("that is a limit of the checker, and no fault in the program")
        }
        Cause::Proof | Cause::Strictness => {
            Diagnostic::new("the engine's proof did not pass its check, so the answers are not checked")
                .help("that is a fault in Hanoi Playground, and none in the program; please report it")
        }
    };
    Some(diagnostic.note(format!("{}, at {goal}: {}.", failure.condition.id(), failure.detail)))
}
