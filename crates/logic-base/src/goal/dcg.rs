//! Translates grammar rules into clauses.

use crate::term::{Symbol, Term, Terms, View};

type Translated<T> = Result<T, &'static str>;

/// The head and body of the clause for `head --> body`. New variables are numbered from `variables`.
pub fn translate_rule(
    terms: &mut Terms,
    head: Term,
    body: Term,
    variables: &mut u32,
) -> Translated<(Term, Term)> {
    let (before, after) = (fresh(terms, variables), fresh(terms, variables));
    let (nonterminal, body) = match terms.view(head) {
        View::Compound(Symbol::COMMA, &[nonterminal, pushed_back]) => {
            let middle = fresh(terms, variables);
            let reads = translate_body(terms, body, (before, middle), variables)?;
            let pushes = translate_body(terms, pushed_back, (after, middle), variables)?;
            (nonterminal, terms.compound(Symbol::COMMA, &[reads, pushes]))
        }
        _ => (head, translate_body(terms, body, (before, after), variables)?),
    };
    Ok((terms.with_args(nonterminal, &[before, after]).ok_or("a grammar rule must start with a name")?, body))
}

fn fresh(terms: &mut Terms, variables: &mut u32) -> Term {
    *variables += 1;
    terms.var(*variables - 1)
}

enum Task {
    Translate(Term, (Term, Term)),
    Made(Term),
    Join(Symbol, usize),
}

/// The goal that says `body` describes what lies between two lists.
pub fn translate_body(
    terms: &mut Terms,
    body: Term,
    ends: (Term, Term),
    variables: &mut u32,
) -> Translated<Term> {
    let (mut tasks, mut made) = (vec![Task::Translate(body, ends)], Vec::new());
    while let Some(task) = tasks.pop() {
        let (part, (before, after)) = match task {
            Task::Translate(part, ends) => (part, ends),
            Task::Made(goal) => {
                made.push(goal);
                continue;
            }
            Task::Join(name, count) => {
                let args = made.split_off(made.len() - count);
                made.push(terms.compound(name, &args));
                continue;
            }
        };
        let reads_nothing = terms.compound(Symbol::EQUALS, &[before, after]);
        let then_nothing = [Task::Join(Symbol::COMMA, 2), Task::Made(reads_nothing)];
        match terms.view(part) {
            View::Compound(name @ (Symbol::COMMA | Symbol::ARROW | Symbol::SOFT_ARROW), &[first, second]) => {
                let middle = fresh(terms, variables);
                let halves =
                    [Task::Translate(second, (middle, after)), Task::Translate(first, (before, middle))];
                tasks.extend([Task::Join(name, 2)].into_iter().chain(halves));
            }
            View::Compound(Symbol::SEMICOLON | Symbol::BAR, &[first, second]) => {
                let halves = [second, first].map(|half| Task::Translate(half, (before, after)));
                tasks.extend([Task::Join(Symbol::SEMICOLON, 2)].into_iter().chain(halves));
            }
            View::Compound(Symbol::NEGATION, &[inner]) => {
                let inner = Task::Translate(inner, (before, fresh(terms, variables)));
                tasks.extend(then_nothing.into_iter().chain([Task::Join(Symbol::NEGATION, 1), inner]));
            }
            View::Compound(Symbol::CURLY, &[goal]) => {
                tasks.extend(then_nothing.into_iter().chain([Task::Made(goal)]))
            }
            View::Atom(Symbol::CUT) => tasks.extend(then_nothing.into_iter().chain([Task::Made(part)])),
            View::Var(_) => made.push(terms.named("phrase", &[part, before, after])),
            View::Atom(Symbol::NIL) | View::Compound(Symbol::CONS, [_, _]) | View::String(_) => {
                let terminals =
                    terminals(terms, part).ok_or("the terminals of a grammar rule must be a proper list")?;
                let list = terms.list_onto(&terminals, after);
                made.push(terms.compound(Symbol::EQUALS, &[before, list]));
            }
            _ => made.push(
                terms.with_args(part, &[before, after]).ok_or("a number cannot be part of a grammar rule")?,
            ),
        }
    }
    Ok(made[0])
}

fn terminals(terms: &mut Terms, part: Term) -> Option<Vec<Term>> {
    let View::String(text) = terms.view(part) else { return terms.items(part) };
    let text = terms.name(text).to_owned();
    Some(text.chars().map(|c| terms.int(u32::from(c).into())).collect())
}
