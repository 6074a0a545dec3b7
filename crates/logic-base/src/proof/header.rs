//! The first comment of a proof, which gives its format and its question.

use super::write::Layout;
use crate::diagnostic::Diagnostic;

const VERSION: u32 = 1;
const GOALS: &str = ", goals ";

pub struct Header {
    pub layout: Layout,
    pub goals: Vec<String>,
}

fn title(layout: Layout) -> &'static str {
    match layout {
        Layout::Plain => "Proof format ",
        Layout::Compact => "Compact proof format ",
    }
}

impl Header {
    /// The comment's text. The goals are a JSON array, which keeps them on the one line.
    pub fn text(&self) -> String {
        let goals = serde_json::to_string(&self.goals).ok().filter(|_| !self.goals.is_empty());
        format!(
            "{}{VERSION}{}",
            title(self.layout),
            goals.map(|goals| GOALS.to_owned() + &goals).unwrap_or_default()
        )
    }

    /// A proof that has no such comment is in the first plain format.
    pub fn read(proof: &str) -> Result<Option<Self>, Diagnostic> {
        let lines = proof
            .split(['\n', '\r'])
            .map(|line| line.trim_start_matches('\u{feff}').trim())
            .filter(|line| !line.is_empty());
        let mut comments = lines.map_while(|line| {
            line.starts_with(['%', '/', '#']).then(|| line.trim_start_matches(['%', '/', '#']).trim())
        });
        let titled = |comment: &str| {
            [Layout::Plain, Layout::Compact]
                .into_iter()
                .find_map(|it| Some((it, comment.strip_prefix(title(it))?.to_owned())))
        };
        let Some((layout, rest)) = comments.find_map(titled) else { return Ok(None) };
        let (version, goals) = rest.split_once(GOALS).unwrap_or((&rest, "[]"));
        match (version.parse::<u32>(), serde_json::from_str(goals)) {
            (Ok(VERSION), Ok(goals)) => Ok(Some(Self { layout, goals })),
            (Ok(VERSION), Err(_)) => {
                Err(Diagnostic::new("the goals in the proof's first comment are damaged"))
            }
            (Ok(version), _) => Err(Diagnostic::new(format!(
                "the proof is in format {version}, and this release reads format {VERSION}"
            ))),
            (Err(_), _) => Ok(None),
        }
    }
}
