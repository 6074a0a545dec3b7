//! Steps in plain words.

use super::{By, Proof, Step};
use crate::builtins::prolog_name;
use crate::notation::Notation;
use crate::program::ClauseKind;
use crate::term::Term;

/// A step as a sentence: what holds, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    /// Such as `3 is greater than 1`, or else the goal as it is written.
    pub statement: String,
    /// The statement is the goal as it is written, and not words.
    pub is_code: bool,
    /// Such as `by rule 4`.
    pub reason: String,
}

const RELATIONS: &[(&str, &str)] = &[
    (">", "is greater than"),
    ("<", "is less than"),
    (">=", "is at least"),
    ("=<", "is at most"),
    ("=:=", "equals"),
    ("=\\=", "does not equal"),
    ("is", "is"),
];

/// Each operation's name in call notation and in Prolog, and its sign.
const OPERATIONS: &[(&str, &str, &str)] = &[
    ("add", "+", "+"),
    ("sub", "-", "−"),
    ("mul", "*", "×"),
    ("div", "/", "/"),
    ("mod", "mod", "mod"),
    ("pow", "**", "^"),
];

impl Proof {
    /// Each term in the sentence is cut short after about `most` bytes.
    pub fn sentence(&self, step: &Step, most: usize) -> Sentence {
        let brief = |term| self.program.contents().writer(&self.terms).brief(term, most);
        let words = match (step.by, self.terms.call(step.goal)) {
            (By::Builtin, Some((name, args))) => self.calculation(name, args, most),
            (By::Absent, Some((_, &[goal]))) => Some(format!("{} has no solution", brief(goal))),
            _ => None,
        };
        let reason = match step.by {
            By::Clause(number) => {
                let clause = self.program.contents().clauses.get((number as usize).wrapping_sub(1));
                format!(
                    "by {} {number}",
                    if clause.is_some_and(|it| it.kind == ClauseKind::Fact) { "fact" } else { "rule" }
                )
            }
            By::Builtin => "by calculation".into(),
            By::Control => "by the goals that it calls".into(),
            By::Absent => "taken on trust: the search found none".into(),
            By::Collected => "taken on trust: these are all that the search found".into(),
            By::Unknown => "for no known reason".into(),
        };
        Sentence { is_code: words.is_none(), statement: words.unwrap_or_else(|| brief(step.goal)), reason }
    }

    fn calculation(&self, name: &str, args: &[Term], most: usize) -> Option<String> {
        let brief = |term| self.program.contents().writer(&self.terms).brief(term, most);
        match (prolog_name(self.program.notation(), name, args.len())?, args) {
            ("append", &[first, second, whole]) => {
                Some(format!("{} followed by {} is {}", brief(first), brief(second), brief(whole)))
            }
            ("\\+", &[goal]) => Some(format!("{} does not hold", brief(goal))),
            (name, &[left, right]) => {
                let (_, relation) = RELATIONS.iter().find(|&&(known, _)| known == name)?;
                Some(format!("{} {relation} {}", self.formula(left, most, 0), self.formula(right, most, 0)))
            }
            _ => None,
        }
    }

    fn formula(&self, term: Term, most: usize, depth: usize) -> String {
        let spelled = |&&(call, prolog, _): &&(&str, &str, &str)| {
            self.terms.call(term).is_some_and(|(name, _)| {
                name == if self.program.notation() == Notation::Call { call } else { prolog }
            })
        };
        match (OPERATIONS.iter().find(spelled), self.terms.args(term)) {
            (Some((_, _, sign)), &[left, right]) if depth < 4 => {
                let text = format!(
                    "{} {sign} {}",
                    self.formula(left, most, depth + 1),
                    self.formula(right, most, depth + 1)
                );
                if depth == 0 { text } else { format!("({text})") }
            }
            _ => self.program.contents().writer(&self.terms).brief(term, most),
        }
    }
}
