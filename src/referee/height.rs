//! How many disks a list is about, by its own evidence.

use super::parsed::ParsedMove;
use super::trial::Trial;
use crate::puzzle::MAX_DISKS;

/// The number of disks that the moves suggest.
pub fn disks_needed(moves: &[ParsedMove], trial: &Trial, pegs: usize) -> usize {
    let named = || moves.iter().filter_map(|parsed| parsed.disk).map(|disk| disk as usize);
    let all_named = named().count() == moves.len();
    let by_name = named()
        .filter(|&disk| disk <= MAX_DISKS)
        .max()
        .map_or(0, |most| most + usize::from(named().any(|disk| disk == 0)));
    // A faulty recursion still makes the right number of moves.
    let by_length =
        (pegs == 3 && (moves.len() + 1).is_power_of_two()).then(|| moves.len().count_ones() as usize);
    let is_aimless = trial.is_stuck || moves.len() > 3 && (trial.disks == 1 || !trial.is_solved());
    let by_play = by_length.filter(|_| is_aimless).unwrap_or(trial.disks.max(most_drawn(moves)));
    match by_name {
        // One slip of the pen does not make the tower taller.
        _ if trial.is_solved() && trial.agreed * 4 >= moves.len() * 3 => trial.disks,
        1.. if all_named => by_name,
        _ => by_name.max(by_play),
    }
    .min(MAX_DISKS)
}

/// The most disks that are ever away from the first peg, if every move were allowed.
fn most_drawn(moves: &[ParsedMove]) -> usize {
    let start = moves.first().and_then(|parsed| parsed.from);
    let mut away = 0;
    let mut most = 0;
    for step in moves {
        away += isize::from(step.from == start) - isize::from(Some(step.to) == start);
        most = most.max(away);
    }
    most as usize
}
