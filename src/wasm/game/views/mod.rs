//! The views' models, as the page draws them. A peg is its place in the row, and a range of moves is given by
//! how many have been made before it and after it.

mod moves;
mod positions;
mod recursion;
