//! What counts for and against a reading. Each weight is a factor, and shows moves that are misread without it.
//! The referee's tests hold all of these samples.

// How much one move of a candidate pattern is worth.

/// An arrow or a word such as `to` joins the pegs: `10:15:07,123 INFO hanoi: disk 1 A -> C`.
pub const DIRECTION: f32 = 3.0;
/// The two ends are on two lines, with a word of direction between them. In `Move disk 1 to C`, that would
/// join each target to the next.
pub const DIRECTED_ACROSS_LINES: f32 = 0.25;
/// The same with no such word: `1 red blue`.
pub const ACROSS_LINES: f32 = 0.05;
/// A third peg stands between the two ends: `P to R keep Q`.
pub const SPANS_A_PEG: f32 = 0.05;
/// The same with numbers, where the third may be a disk: `1 to 2 keep 3`.
pub const SPANS_A_NUMBERED_PEG: f32 = 0.4;
/// A word of the same sort as the ends stands between them: `A B C`, for source, target and spare.
pub const SPANS_A_LIKE_NAME: f32 = 0.2;
/// It runs from one pair of brackets into the next: `(1 red green); (2 red blue)`.
pub const LEAVES_ITS_BRACKETS: f32 = 0.2;
/// It joins the end of each move to the start of the next: `1 3 2; 1 2 3; 3 2 1`.
pub const OUT_OF_STEP: f32 = 0.1;
/// The third peg is named too, as in a traced call: `DEBUG n=3 from=A to=C aux=B`.
pub const THREE_PEGS: f32 = 0.1;
/// The ends come round in a fixed order, as the words of a sentence do: `Mova o disco 1 da torre 1 para a torre 3`.
pub const FIXED_WORDS: f32 = 0.05;
/// The ends are unknown words, and none is both a source and a target: `Take disk 1 from left`, `Put it on right`.
pub const ONE_WAY_NAMES: f32 = 0.3;
/// The same with a direction and several sources, as a faulty list may have: `left.push(middle.pop())`.
pub const DIRECTED_ONE_WAY_NAMES: f32 = 0.6;
/// The first end is the number after "disk": `disk 1 2 1`.
pub const DISK_AS_SOURCE: f32 = 0.1;
/// It gives a disk and a target, where the line may have a source too: `disk 1, P, Q`.
pub const NO_SOURCE: f32 = 0.15;
/// For each peg beyond three, since steps and disks take more values than pegs do: `4 3 1 3`.
pub const EACH_EXTRA_PEG: f32 = 0.85;
/// The power of the share of moves that leave their peg. Other data repeats a value: `s(0,0), s(4,0)`.
pub const STANDSTILL_POWER: i32 = 3;
/// No move is worth more: it counts twice if it can be played, and only a direction raises its weight.
pub const MOST_PER_MOVE: f32 = 2.0 * DIRECTION;

// How well the lines of one shape would do as the model of a move.

/// What is added to 1 if all of them can be played: `Disk 1: a --> b` beside `(maybe b -> a)`.
pub const LEGAL_PLAY: f32 = 0.8;
/// They do not follow the pattern: `(trying 3 -> 2)` beside `Move top disk from tower 1 to tower 2`.
pub const OFF_PATTERN: f32 = 0.01;
/// For each of a third peg, several disks, the function's name and "trying":
/// `Moving 2 disks from A to C using B`.
pub const EACH_SIGN_OF_A_CALL: f32 = 0.15;
