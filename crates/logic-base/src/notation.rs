//! The two ways to write a program.

/// How a program is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `fact(…)` and `implied_by(…)`, in the look of Python or JavaScript.
    Call,
    Prolog,
}

impl Notation {
    /// Reads `call` or `prolog`.
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Call, Self::Prolog].into_iter().find(|notation| notation.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Call => "call",
            Self::Prolog => "prolog",
        }
    }

    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "pl" => Some(Self::Prolog),
            "py" | "js" => Some(Self::Call),
            _ => None,
        }
    }

    /// Prolog if, outside quotes and comments, a full stop ends a clause or `:-` starts one's body.
    pub fn detect(text: &str) -> Self {
        fn past<'a>(text: &'a str, ends: &[char]) -> &'a str {
            text.split_once(ends).map_or("", |(_, rest)| rest)
        }
        let mut rest = text;
        let mut previous = '\n';
        while let Some(next) = rest.chars().next() {
            let after = &rest[next.len_utf8()..];
            let block =
                [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")].into_iter().find_map(|(open, close)| {
                    Some(rest.strip_prefix(open)?.split_once(close).map_or("", |parts| parts.1))
                });
            rest = match next {
                _ if block.is_some() => block.unwrap_or_default(),
                '.' if previous != '.'
                    && after.chars().next().is_none_or(|c| c.is_whitespace() || c == '%') =>
                {
                    return Self::Prolog;
                }
                ':' | '?' if after.starts_with('-') => return Self::Prolog,
                '%' if previous == '\n' => return Self::Prolog,
                '#' => past(after, &['\n', '\r']),
                '/' if after.starts_with('/') => past(after, &['\n', '\r']),
                '\'' | '"' => past(after, &[next, '\n']),
                '‘' | '“' => past(after, &['’', '”', '\n']),
                _ => after,
            };
            if !matches!(next, ' ' | '\t' | '\u{feff}') {
                previous = next;
            }
        }
        Self::Call
    }

    /// Each line of `text` as a comment.
    #[doc(hidden)]
    pub fn comment(self, text: &str) -> String {
        let mark = if self == Self::Prolog { "%" } else { "//" };
        text.lines().flat_map(|line| line.split('\r')).map(|line| format!("{mark} {line}\n")).collect()
    }
}
