//! A variable's value, as a debugger writes it: tokens with tabs between them.
//!
//! | Tokens | Value |
//! |---|---|
//! | `=TEXT` | A number or the like, as its language writes it. `=?` is one that is not set |
//! | `[` OPENING CLOSING LENGTH ITEM... `]` | A list or an object, with the first of its items |
//! | `.NAME` VALUE | An object's field |
//! | `:` KEY VALUE | A map's entry |

/// The deepest nesting of a value. Our debuggers write nothing deeper, so more means a corrupt
/// record.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Value {
    Plain(String),
    #[default]
    Unset,
    Group(Group),
    Field(String, Box<Value>),
    Entry(Box<Value>, Box<Value>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Group {
    pub opening: String,
    pub closing: String,
    pub length: usize,
    pub items: Vec<Value>,
}

impl Value {
    pub fn parse(mut tokens: &[&str]) -> Option<Value> {
        Value::read(&mut tokens, 0)
    }

    fn read(tokens: &mut &[&str], depth: usize) -> Option<Value> {
        let token = *tokens.split_off_first().filter(|_| depth < MAX_DEPTH)?;
        let mut inner = || Value::read(tokens, depth + 1).map(Box::new);
        Some(match token.split_at_checked(1)? {
            ("=", "?") => Value::Unset,
            ("=", text) => Value::Plain(text.to_owned()),
            (".", name) => Value::Field(name.to_owned(), inner()?),
            (":", _) => Value::Entry(inner()?, inner()?),
            _ => {
                let [opening, closing, length] = tokens.split_off(..3)? else { return None };
                let mut items = Vec::new();
                while *tokens.first()? != "]" {
                    items.push(Value::read(tokens, depth + 1)?);
                }
                tokens.split_off_first();
                let [opening, closing] = [opening, closing].map(ToString::to_string);
                Value::Group(Group { opening, closing, length: length.parse().ok()?, items })
            }
        })
    }

    /// The full length of a list or an object, including the items that the debugger left out.
    pub fn length(&self) -> Option<usize> {
        if let Value::Group(group) = self { Some(group.length) } else { None }
    }

    /// The items of a list or an object that the debugger recorded. Empty for any other value.
    pub fn items(&self) -> &[Value] {
        if let Value::Group(group) = self { &group.items } else { &[] }
    }

    /// Whether the value is a table of 4 or 8 direction offsets, such as `dx = [-1, 0, 0, 1]` or a
    /// list of `(dx, dy)` pairs.
    pub fn is_direction_table(&self) -> bool {
        let numbers = self.items().iter().flat_map(|item| item.items().iter().chain([item]));
        let count = |text: &str| {
            numbers.clone().filter(|&number| *number == Value::Plain(text.into())).count()
        };
        let is_balanced = count("1") > 0 && count("1") == count("-1") && count("0") > 0;
        is_balanced
            && matches!(
                (self.length(), 2 * count("1") + count("0")),
                (Some(4), 4 | 8) | (Some(8), 8 | 16)
            )
    }
}
