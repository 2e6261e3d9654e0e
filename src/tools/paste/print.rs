//! Prints the library code of a paste, one item a line and with few spaces, because judges limit
//! the source's size.

use super::items::{Id, Items, Kind, ROOT};
use proc_macro2::{Delimiter, Punct, Spacing, TokenStream, TokenTree};
use quote::ToTokens;

/// The library code of a paste: a `mod` for each crate, with the items that are `kept`. Each `mod`
/// allows the `lints` that the user's file turns on, so that library code gives no warnings.
pub(super) fn modules(items: &Items, kept: &[bool], lints: &[String]) -> String {
    let lints: String = lints.iter().map(|lint| format!(", {lint}")).collect();
    let mut text = String::new();
    for &module in items.list[ROOT].children.iter().filter(|&&id| kept[id]) {
        text += &format!("#[allow(warnings{lints})]\n");
        write_item(&mut text, items, kept, module);
    }
    text
}

fn write_item(text: &mut String, items: &Items, kept: &[bool], id: Id) {
    let item = &items.list[id];
    let code = compact(item.code.to_token_stream());
    if matches!(item.kind, Kind::Module | Kind::Trait | Kind::InherentImpl(_)) {
        *text += code.trim_end_matches('}');
        text.push('\n');
        for &child in item.children.iter().filter(|&&id| kept[id]) {
            write_item(text, items, kept, child);
        }
        text.push('}');
    } else {
        *text += &code;
    }
    text.push('\n');
}

/// `code` on one line, with a space only where two tokens would run together.
pub(super) fn compact(code: TokenStream) -> String {
    let mut text = String::new();
    let mut previous = None;
    for token in code {
        if previous.is_some_and(|previous| would_join(&previous, &token)) {
            text.push(' ');
        }
        text += &match &token {
            TokenTree::Group(group) => {
                let inside = compact(group.stream());
                match group.delimiter() {
                    Delimiter::Parenthesis => format!("({inside})"),
                    Delimiter::Bracket => format!("[{inside}]"),
                    Delimiter::Brace => format!("{{{inside}}}"),
                    Delimiter::None => format!(" {inside} "),
                }
            }
            _ => token.to_string(),
        };
        previous = Some(token);
    }
    text
}

fn would_join(left: &TokenTree, right: &TokenTree) -> bool {
    match (left, right) {
        (TokenTree::Group(_), _) | (_, TokenTree::Group(_)) => false,
        (TokenTree::Punct(left), TokenTree::Punct(right)) => {
            // These characters never join a neighbour to form a longer operator, so they need no
            // space.
            let stands_alone = |punct: &Punct| ",;'$@?".contains(punct.as_char());
            left.spacing() == Spacing::Alone && !stands_alone(left) && !stands_alone(right)
        }
        (TokenTree::Punct(_), _) => false,
        // A word directly before `#` or `'` would be read as a prefix, as in `r#` or `b'`. A number
        // directly before `.` would be read as a float.
        (TokenTree::Ident(_), TokenTree::Punct(right)) => "#'".contains(right.as_char()),
        (TokenTree::Literal(_), TokenTree::Punct(right)) => "#'.".contains(right.as_char()),
        _ => true,
    }
}
