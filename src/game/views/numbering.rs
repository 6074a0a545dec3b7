/// The number of a call's step, counted from 0: `1`, `2`, `3` at depth 0, then `1a`, `1b`, then `1a1`, and so
/// on, with digits and letters in turn.
pub(super) fn step_number(caller: &str, depth: usize, index: usize) -> String {
    if depth.is_multiple_of(2) {
        return format!("{caller}{}", index + 1);
    }
    let (mut number, mut rest) = (caller.to_owned(), index + 1);
    while let Some(letters) = rest.checked_sub(1) {
        number.insert(caller.len(), char::from(b'a' + (letters % 26) as u8));
        rest = letters / 26;
    }
    number
}

#[cfg(test)]
mod tests {
    use super::step_number;

    #[test]
    fn letters_go_on_past_z() {
        let numbers = [0, 25, 26, 27, 702].map(|index| step_number("3", 1, index));
        assert_eq!(numbers, ["3a", "3z", "3aa", "3ab", "3aaa"]);
    }
}
