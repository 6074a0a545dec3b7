//! A text as words and numbers, and what little grammar tells a source from a target.

pub mod direction;
pub mod lexer;
pub mod odd_names;
pub mod pegs;
pub mod text;
