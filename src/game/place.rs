//! Places in the user's texts: as the core counts them, and as the editor does.

use std::ops::Range;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TextBox {
    Program,
    Query,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text_box: TextBox,
    pub bytes: Range<usize>,
}

/// `from` and `to` count UTF-16 units, as JavaScript does. `line` and `column` count from 1, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Place {
    #[serde(rename = "box")]
    pub text_box: TextBox,
    pub from: usize,
    pub to: usize,
    pub line: usize,
    pub column: usize,
}

impl Span {
    pub fn place(&self, program: &str, query: &str) -> Place {
        let text = match self.text_box {
            TextBox::Program => program,
            TextBox::Query => query,
        };
        let up_to = |byte: usize| text.get(..byte).unwrap_or(text);
        let before = up_to(self.bytes.start);
        let own_line = before.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}');
        Place {
            text_box: self.text_box,
            from: before.encode_utf16().count(),
            to: up_to(self.bytes.end).encode_utf16().count(),
            line: before.matches('\n').count() + 1,
            column: own_line.chars().count() + 1,
        }
    }
}
