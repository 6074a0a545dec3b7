//! Text files as people save them.

use logic_base::diagnostic::Diagnostic;

/// The characters that Windows-1252 has at 0x80 to 0x9f, where Latin-1 has controls.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Decodes UTF-8, UTF-16 or UTF-32, with or without a byte order mark, and else Windows-1252.
pub fn decode(bytes: Vec<u8>) -> Result<String, Diagnostic> {
    let not_text = || Diagnostic::new("this is not a text file").help("save it as plain text, in UTF-8");
    let units = |width: usize, little: bool| {
        let value = move |unit: &[u8]| {
            (0..unit.len())
                .fold(0, |all, at| all << 8 | u32::from(unit[if little { unit.len() - 1 - at } else { at }]))
        };
        bytes.chunks(width).map(value)
    };
    let utf16 = |little| {
        char::decode_utf16(units(2, little).map(|unit| unit as u16))
            .map(Result::ok)
            .collect::<Option<String>>()
    };
    let utf32 = |little| units(4, little).map(char::from_u32).collect::<Option<String>>();
    let text = match bytes[..] {
        [0xff, 0xfe, 0, 0, ..] => utf32(true),
        [0, 0, 0xfe, 0xff, ..] => utf32(false),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(true),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(false),
        _ => Some(String::from_utf8(bytes).unwrap_or_else(|error| {
            let special = |byte: u8| WINDOWS_1252.chars().nth(byte.checked_sub(0x80)?.into());
            error.into_bytes().into_iter().map(|byte| special(byte).unwrap_or(byte.into())).collect()
        })),
    };
    let mut text = text.filter(|text| !text.contains('\0')).ok_or_else(not_text)?;
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    Ok(text)
}
