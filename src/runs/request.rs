use crate::logic::{Diagnostic, Notation, Program};

/// The texts that a run starts from.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub program: String,
    /// A query that is blank leaves the program to ask its own question.
    pub query: String,
    /// The user's choice. Without one, the notation is told from the text.
    pub notation: Option<Notation>,
}

impl Request {
    pub fn notation(&self) -> Notation {
        self.notation.unwrap_or_else(|| Notation::detect(&self.program))
    }

    pub fn read(&self) -> Result<Program, Diagnostic> {
        let goals = if self.query.trim().is_empty() { &[] } else { std::slice::from_ref(&self.query) };
        Program::read(&self.program, self.notation(), goals)
    }
}
