//! Prolog's operator table.

use rustc_hash::FxHashMap;

/// An operator's own priority, and the highest that each of its operands may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Operator {
    pub priority: u16,
    pub left: u16,
    pub right: u16,
}

#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub prefix: Option<Operator>,
    pub infix: Option<Operator>,
    pub postfix: Option<Operator>,
}

impl Uses {
    pub fn any(self) -> bool {
        self.prefix.or(self.infix).or(self.postfix).is_some()
    }
}

#[derive(Clone)]
pub struct Operators(FxHashMap<Box<str>, Uses>);

const STANDARD: &[(u16, &str, &str)] = &[
    (1200, "xfx", ":- --> =>"),
    (1200, "fx", ":- ?-"),
    (1150, "fx", "dynamic discontiguous initialization multifile public table meta_predicate"),
    (1105, "xfy", "|"),
    (1100, "xfy", ";"),
    (1050, "xfy", "-> *->"),
    (1000, "xfy", ","),
    (900, "fy", "\\+"),
    (800, "xfx", ":="),
    (700, "xfx", "< = =.. =@= \\=@= =:= =< == =\\= > >= @< @=< @> @>= \\= \\== as is"),
    (600, "xfy", ":"),
    (500, "yfx", "+ - /\\ \\/"),
    (400, "yfx", "* / // mod rdiv << >> rem div xor"),
    (200, "xfx", "**"),
    (200, "xfy", "^"),
    (200, "fy", "- + \\"),
];

impl Default for Operators {
    fn default() -> Self {
        let mut table = Self(FxHashMap::default());
        for &(priority, kind, names) in STANDARD {
            for name in names.split(' ') {
                table.define(priority, kind, name);
            }
        }
        table
    }
}

impl Operators {
    pub fn get(&self, name: &str) -> Uses {
        self.0.get(name).copied().unwrap_or_default()
    }

    /// Priority 0 removes the operator. Returns false if `kind` is not one of `xfx`, `fy` and their like.
    pub fn define(&mut self, priority: u16, kind: &str, name: &str) -> bool {
        let operand = |open: bool| priority.saturating_sub(u16::from(!open));
        let (left, right) = (operand(kind.starts_with('y')), operand(kind.ends_with('y')));
        let uses = self.0.entry(name.into()).or_default();
        let slot = match kind {
            "fx" | "fy" => &mut uses.prefix,
            "xfx" | "xfy" | "yfx" => &mut uses.infix,
            "xf" | "yf" => &mut uses.postfix,
            _ => return false,
        };
        *slot = (priority > 0).then_some(Operator { priority, left, right });
        true
    }

    /// Every definition, as `op/3` would give it.
    pub fn all(&self) -> Vec<(u16, String, String)> {
        let mut all = Vec::new();
        for (name, uses) in &self.0 {
            for (operator, before, after) in [(uses.prefix, 0, 1), (uses.infix, 1, 1), (uses.postfix, 1, 0)] {
                let Some(Operator { priority, left, right }) = operator else { continue };
                let side = |most: u16, count: usize| if most == priority { "y" } else { "x" }.repeat(count);
                all.push((
                    priority,
                    format!("{}f{}", side(left, before), side(right, after)),
                    name.to_string(),
                ));
            }
        }
        all
    }
}
