//! A report as a document in the program's notation.

use logic_base::diagnostic::Diagnostic;
use logic_base::notation::Notation;
use logic_base::proof::printed_comment;
use logic_base::syntax::MAX_PRINTED_BYTES;
use logic_base::term::{Term, Terms};

use super::condition::Condition;
use super::findings::{Failure, Obligation, Tally};
use super::report::{Report, Verdict};

/// A failure or an obligation shows this much of its term.
const TERM_BYTES: usize = 2_000;

impl Report {
    /// The report as a document in the program's notation, with the claims unless it is `quiet`.
    pub fn text(&self, quiet: bool, printed: &str) -> Result<String, Diagnostic> {
        let mut text = ReportText { report: self, notation: self.program().notation(), out: String::new() };
        if !quiet {
            text.out = printed_comment(text.notation, printed);
            text.claims()?;
        }
        text.questions();
        text.conditions();
        text.failures();
        text.obligations();
        text.tally();
        text.verdict();
        Ok(text.out)
    }
}

struct ReportText<'a> {
    report: &'a Report,
    notation: Notation,
    out: String,
}

impl ReportText<'_> {
    fn claims(&mut self) -> Result<(), Diagnostic> {
        self.comment(match self.report.verdict() {
            Verdict::Failed => "Claims. The proof does not establish them.",
            Verdict::Checked => "Claims. Each follows from the program.",
            Verdict::CheckedWithObligations => {
                "Claims. Each follows from the program, if the obligations below hold."
            }
        });
        let writer = self.report.program().contents().writer(self.report.terms());
        for &claim in self.report.claims() {
            writer.write_statement(&mut self.out, claim).map_err(|_| {
                let mebibytes = MAX_PRINTED_BYTES >> 20;
                Diagnostic::new(format!("a claim would take more than {mebibytes} MiB to print"))
                    .help("leave the claims out of the report (--quiet)")
            })?;
            self.out.push('\n');
        }
        self.out.push('\n');
        Ok(())
    }

    fn questions(&mut self) {
        let program = self.report.program().contents();
        for question in program.questions().iter().chain(program.main_goals()) {
            self.comment(&format!("Question: {}", program.question_text(question)));
        }
    }

    fn conditions(&mut self) {
        self.comment("Each condition: its outcome, and how many things it looked at.");
        for condition in Condition::all() {
            let outcome = self.outcome(self.report.failed(condition), "ok");
            let count = self.report.count(condition).to_string();
            self.line("condition", &[self.atom(condition.id()), self.atom(condition.name()), outcome, count]);
        }
    }

    fn failures(&mut self) {
        for Failure { condition, term, step, detail, .. } in self.report.failures() {
            let detail = step.map_or(detail.clone(), |step| format!("step {}: {detail}", step + 1));
            self.line("failure", &[self.atom(condition.id()), self.term(*term), self.atom(&detail)]);
        }
    }

    fn obligations(&mut self) {
        let scope = self.atom("theory_scoped");
        for Obligation { kind, term, .. } in self.report.obligations() {
            self.line("obligation", &[self.atom(kind), scope.clone(), self.term(*term)]);
        }
    }

    fn tally(&mut self) {
        self.out.push('\n');
        self.comment("The steps, by how they were checked.");
        let Tally { steps, verified, recomputed, composed, trusted, claims } = self.report.tally();
        let rows = [
            ("steps", steps),
            ("verified", verified),
            ("recomputed", recomputed),
            ("composed", composed),
            ("trusted", trusted),
            ("claims", claims),
        ];
        for (name, count) in rows {
            self.line(name, &[count.to_string()]);
        }
    }

    fn verdict(&mut self) {
        self.out.push('\n');
        self.comment(
            "The verdict is on these claims alone. It does not say that there are no other answers.",
        );
        let failed = Condition::all().map(|condition| self.report.failed(condition)).iter().sum();
        self.line("verdict", &[self.outcome(failed, self.report.verdict().name())]);
    }

    fn outcome(&self, failed: usize, otherwise: &str) -> String {
        if failed > 0 { format!("failed({failed})") } else { self.atom(otherwise) }
    }

    fn comment(&mut self, text: &str) {
        self.out.push_str(&self.notation.comment(text));
    }

    fn line(&mut self, name: &str, args: &[String]) {
        let end = if self.notation == Notation::Prolog { "." } else { "" };
        self.out.push_str(&format!("{name}({}){end}\n", args.join(", ")));
    }

    fn atom(&self, text: &str) -> String {
        let mut terms = Terms::default();
        let atom = terms.named(text, &[]);
        self.report.program().contents().writer(&terms).brief(atom, usize::MAX)
    }

    /// A term that is too long goes in as text, cut short, so that the report still reads.
    fn term(&self, term: Term) -> String {
        let terms = self.report.terms();
        let mut text = String::new();
        if terms.weight(term) <= TERM_BYTES
            && self.report.program().contents().writer(terms).write_argument(&mut text, term).is_ok()
        {
            return text;
        }
        self.atom(&self.report.brief(term, TERM_BYTES / 10))
    }
}
