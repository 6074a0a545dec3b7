//! Text files as people save them.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use logic_base::diagnostic::Diagnostic;

/// Decodes UTF-8, UTF-16 or Windows-1252. A byte order mark, if there is one, decides.
pub fn decode(bytes: &[u8]) -> Result<String, Diagnostic> {
    let unmarked = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, _, is_malformed) = unmarked.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(Diagnostic::new("this is not a text file").help("save it as plain text, in UTF-8"));
    }
    Ok(text.into_owned())
}
