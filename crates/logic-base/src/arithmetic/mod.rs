//! The functions of each notation, on numbers alone. Evaluating a term is a builtin's work.

mod function;
pub(crate) mod numeric;
mod shortcut;

pub use function::Function;
pub(crate) use function::functions;
pub(crate) use shortcut::Scalar;
pub use shortcut::Shortcut;
