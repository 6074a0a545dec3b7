//! How a list numbers its disks.

use crate::puzzle::Puzzle;
use crate::referee::claim::{Claim, count_legal};
use crate::referee::parsed::ParsedMove;

/// Takes widths such as 10, 20 and 30 as disks 1, 2 and 3, and says so.
pub fn number_by_size(moves: &mut [ParsedMove]) -> Option<&'static str> {
    let named = || moves.iter().filter_map(|parsed| parsed.disk);
    let unit = named().min().filter(|&unit| unit >= 5 && named().any(|disk| disk == 2 * unit))?;
    if named().any(|disk| disk % unit != 0) {
        return None;
    }
    for disk in moves.iter_mut().filter_map(|parsed| parsed.disk.as_mut()) {
        *disk /= unit;
    }
    Some("The list gives each disk's width. Here disk 1 is the smallest.")
}

/// Makes disk 1 the smallest, and says so if it was not. That is for a list that keeps to another numbering from
/// its first move on. One that begins well as it is written, or that slips in the other numbering too, stands.
pub fn renumber(claims: &mut Vec<Claim>, puzzle: &Puzzle, numbers_upward: bool) -> Option<&'static str> {
    let named = || claims.iter().filter_map(|claim| claim.disk);
    let (least, most) = (named().min()?, named().max()?);
    let disks = puzzle.disk_count() as u32;
    if most > disks || count_legal(puzzle, &claims[..1]) == 1 && least > 0 {
        return None;
    }
    let renumbered = |number: &dyn Fn(u32) -> Option<u32>| -> Vec<Claim> {
        claims.iter().map(|claim| Claim { disk: claim.disk.and_then(number), ..*claim }).collect()
    };
    let by_pegs = count_legal(puzzle, &renumbered(&|_| None));
    let names_sources = claims.iter().all(|claim| claim.from.is_some());
    // The smallest disk makes every other move.
    let uses = |disk| named().filter(|&named| named == disk).count();
    let may_be_reversed = !numbers_upward
        && uses(most) > uses(least)
        && uses(most) * 3 > claims.len()
        && puzzle.start().tower_peg().is_some();
    if may_be_reversed {
        let reversed = renumbered(&|disk| Some(most + 1 - disk));
        let legal = count_legal(puzzle, &reversed);
        if legal == claims.len() || names_sources && legal == by_pegs && legal > 1 {
            *claims = reversed;
            return Some("The list numbers the disks from the largest. Here disk 1 is the smallest.");
        }
    }
    if least == 0 && most < disks {
        let from_one = renumbered(&|disk| Some(disk + 1));
        if count_legal(puzzle, &from_one) >= count_legal(puzzle, claims) {
            *claims = from_one;
            return Some("The list numbers the disks from 0. Here disk 1 is the smallest.");
        }
    }
    None
}
