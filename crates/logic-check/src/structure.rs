//! C4, C2 and C7: how the steps hang together.

use logic_base::program::ClauseKind;
use logic_base::term::{Symbol, Term};

use super::checker::Checker;
use super::condition::Condition;
use super::matching::is_instance;

/// For each step, the steps that it uses.
pub(super) struct Links {
    starts: Vec<u32>,
    targets: Vec<u32>,
    /// The step of each claim.
    pub claimed: Vec<u32>,
    /// The indices of the facts that are used with no step.
    pub bare_facts: Vec<usize>,
}

impl Links {
    pub fn of(&self, step: usize) -> &[u32] {
        &self.targets[self.starts[step] as usize..self.starts[step + 1] as usize]
    }
}

/// How far a depth-first walk has come with a step.
#[derive(Clone, Copy, PartialEq)]
enum Visit {
    NotBegun,
    Begun,
    Done,
}

impl Checker {
    /// C4: each claim has a step, and each use has a step or is an instance of a fact.
    pub(super) async fn coverage(&mut self) -> Links {
        let mut links =
            Links { starts: vec![0], targets: Vec::new(), claimed: Vec::new(), bare_facts: Vec::new() };
        for claim in self.proof.claims.clone() {
            match self.find_step(claim) {
                Some(step) => links.claimed.push(step),
                None => self.findings.fail(Condition::Coverage, claim, None, "this claim has no step".into()),
            }
        }
        self.findings.count(Condition::Coverage, self.proof.claims.len());
        for at in 0..self.proof.steps.len() {
            let step = self.proof.steps[at];
            let use_count = self.proof.uses(&step).len();
            for position in 0..use_count {
                let goal = self.proof.uses(&step)[position];
                if let Some(used) = self.find_step(goal) {
                    links.targets.push(used);
                    continue;
                }
                match self.fact_for(goal).await {
                    Some(fact) => links.bare_facts.push(fact),
                    None => {
                        let detail = "this goal is used, but has no step".into();
                        self.findings.fail(Condition::Coverage, goal, Some(at), detail);
                    }
                }
            }
            links.starts.push(links.targets.len() as u32);
            self.findings.count(Condition::Coverage, use_count);
            self.spend(1).await;
        }
        links
    }

    /// Finds a goal's step however its variables are numbered, and remembers the way for [`Checker::step_for`].
    fn find_step(&mut self, goal: Term) -> Option<u32> {
        let canonical = self.terms_mut().canonical(goal);
        let step = self.index.get(canonical)?;
        if canonical != goal {
            self.findings.variants.insert(goal, step);
        }
        Some(step as u32)
    }

    /// The index of the first fact that the goal is an instance of.
    pub(super) async fn fact_for(&mut self, goal: Term) -> Option<usize> {
        let program = self.program.clone();
        for &index in program.contents().predicates.get(&self.terms().functor(goal)?)? {
            let clause = &program.contents().clauses[index];
            if clause.kind == ClauseKind::Fact && is_instance(self.terms(), clause.heads[0], goal) {
                return Some(index);
            }
            self.spend(1).await;
        }
        None
    }

    /// C2: no step rests on itself. Returns the steps in an order in which each follows those that it uses.
    pub(super) async fn well_founded(&mut self, links: &Links) -> Vec<u32> {
        let mut visits = vec![Visit::NotBegun; self.proof.steps.len()];
        let mut bottom_up = Vec::with_capacity(visits.len());
        let mut path = Vec::new();
        for root in 0..visits.len() {
            if visits[root] == Visit::NotBegun {
                visits[root] = Visit::Begun;
                path.push((root, links.of(root).iter()));
            }
            while let Some((step, uses)) = path.last_mut() {
                let Some(used) = uses.next().map(|&used| used as usize) else {
                    visits[*step] = Visit::Done;
                    bottom_up.push(*step as u32);
                    path.pop();
                    self.spend(1).await;
                    continue;
                };
                match visits[used] {
                    Visit::NotBegun => {
                        visits[used] = Visit::Begun;
                        path.push((used, links.of(used).iter()));
                    }
                    Visit::Begun => self.fail_step(Condition::WellFounded, used, "this step rests on itself"),
                    Visit::Done => {}
                }
            }
        }
        self.findings.count(Condition::WellFounded, visits.len());
        bottom_up
    }

    /// C7: there is a claim, each claim answers the question, and each step serves a claim.
    pub(super) async fn relevance(&mut self, links: &Links) {
        if self.proof.claims.is_empty() {
            let document = self.terms_mut().named("document", &[]);
            let detail = "the proof has no claims, so it establishes nothing".into();
            self.findings.fail(Condition::Relevance, document, None, detail);
        }
        self.find_stray_claims().await;
        self.find_stray_steps(links);
        self.findings.count(Condition::Relevance, self.proof.claims.len() + self.proof.steps.len());
    }

    /// The goals whose instances the program gives as answers, apart from derived facts.
    pub(super) fn questions(&self) -> Vec<Term> {
        let program = self.program.contents();
        program.questions().iter().chain(program.main_goals()).map(|question| question.goal).collect()
    }

    /// With no question, or after a contradiction, the answers are the facts that the forward rules derive.
    pub(super) fn claims_derived_facts(&mut self) -> bool {
        let contradiction = self.terms_mut().atom(Symbol::FALSE);
        self.program.contents().questions().is_empty() || self.proof.claims.contains(&contradiction)
    }

    async fn find_stray_claims(&mut self) {
        let mut asked = self.questions();
        if self.claims_derived_facts() {
            let forward =
                self.program.contents().clauses.iter().filter(|clause| clause.kind == ClauseKind::Forward);
            asked.extend(forward.flat_map(|rule| &rule.heads));
        }
        // Claims usually come in the order of their questions.
        let mut last = 0;
        for claim in self.proof.claims.clone() {
            let answers = |&at: &usize| is_instance(self.terms(), asked[at], claim);
            match (last..asked.len()).chain(0..last).find(answers) {
                Some(question) => last = question,
                None => {
                    let detail = "this claim does not answer the question".into();
                    self.findings.fail(Condition::Relevance, claim, None, detail);
                }
            }
            self.spend(asked.len()).await;
        }
    }

    fn find_stray_steps(&mut self, links: &Links) {
        let mut is_needed = vec![false; self.proof.steps.len()];
        let mut pending = links.claimed.clone();
        while let Some(step) = pending.pop() {
            if !is_needed[step as usize] {
                is_needed[step as usize] = true;
                pending.extend(links.of(step as usize));
            }
        }
        for step in (0..is_needed.len()).filter(|&step| !is_needed[step]) {
            self.fail_step(Condition::Relevance, step, "no claim needs this step");
        }
    }
}
