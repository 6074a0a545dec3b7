//! Reading and writing terms in both notations.

mod call_lexer;
mod call_reader;
mod call_writer;
mod cursor;
mod operators;
mod prolog_lexer;
mod prolog_mistakes;
mod prolog_reader;
mod prolog_writer;
mod statement;
mod writer;

pub use call_reader::CallReader;
pub use cursor::Cursor;
pub use operators::Operators;
pub use prolog_lexer::read_number;
pub use prolog_reader::{DoubleQuotes, PrologReader};
pub use statement::{SHARED_PREFIX, Spelling, Statement};
pub use writer::{MAX_PRINTED_BYTES, Names, Style, TooLong, Writer, number_text};
