use hanoi_playground::game::views::{MOST_SAVED_MOVES, SavedMoves, moves_text, rows};
use hanoi_playground::puzzle::Rule;

use super::tower;
use crate::play;

#[test]
fn the_text_holds_the_player_s_moves_too() {
    let mut game = tower(2, 3, Rule::Classic);
    play(&mut game, "AB BC");
    assert_eq!(moves_text(game.timeline(), 0, false), "Move disk 1 from A to B\nMove disk 1 from B to C\n");
    assert_eq!(
        moves_text(game.timeline(), 1, true),
        "  A: [2]  B: [1]  C: []\nMove disk 1 from B to C\n  A: [2]  B: []  C: [1]\n"
    );
}

#[test]
fn any_row_of_sixty_four_disks_is_at_hand() {
    let (game, last) = (tower(64, 3, Rule::Classic), (1 << 64) - 1);
    let ending: Vec<String> = rows(game.timeline(), last - 1).map(|row| row.position.to_string()).collect();
    assert_eq!(ending, [format!("B{}", "C".repeat(63)), "C".repeat(64)]);
    assert_eq!(rows(game.timeline(), last + 1).count(), 0);
    assert_eq!(moves_text(game.timeline(), 1 << 50, false).lines().count(), MOST_SAVED_MOVES);
}

#[test]
fn too_many_moves_are_saved_from_the_cursor_on() {
    let most = MOST_SAVED_MOVES as u128;
    let end = (1 << 20) - 1;
    for (disks, cursor, expected) in [(3, 5, (0, 7)), (20, 5, (5, most)), (20, end, (end - most, most))] {
        let mut game = tower(disks, 3, Rule::Classic);
        game.seek(cursor);
        let SavedMoves { before, count } = SavedMoves::of(game.timeline());
        assert_eq!((before, count), expected);
    }
}
