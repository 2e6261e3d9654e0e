//! Collects the names that a piece of code mentions, for dead-code elimination. It scans tokens and
//! not the syntax tree, so that names inside macros count too.

use super::rewrite::{ends_with_separator, is_punct, starts_with_separator};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;

/// The segments of a path: `a::b` is `["a", "b"]`.
pub(super) type Path = Vec<String>;

#[derive(Default)]
pub(super) struct Mentions {
    /// Every path in the code, such as `Grid::new`. A lone name, such as `x`, is a path too.
    pub paths: BTreeSet<Path>,
    /// Each name in the code's paths and format strings: `a::b("{c}")` gives `a`, `b` and `c`.
    pub names: BTreeSet<String>,
    /// The names that may be methods: those after `.`, `::` or `fn`.
    pub methods: BTreeSet<String>,
    /// Whether a macro calls a method given as an argument, as in `$list.$method()`. Any name in
    /// the code may then be a method.
    calls_any_name: bool,
}

impl Mentions {
    pub fn of(code: impl ToTokens) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.read(code.into_token_stream());
        if mentions.calls_any_name {
            mentions.methods.extend(mentions.names.iter().cloned());
        }
        mentions
    }

    fn read(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            match token {
                TokenTree::Group(group) => self.read(group.stream()),
                TokenTree::Ident(name) => self.read_name(name.to_string(), before, after),
                TokenTree::Literal(literal) => {
                    for placeholder in literal.to_string().split('{').skip(1) {
                        let end = |c: char| !c.is_alphanumeric() && c != '_';
                        self.names.extend(placeholder.split(end).next().map(str::to_owned));
                    }
                }
                TokenTree::Punct(_) => {
                    let is_after_owner = ends_with_dot(before) || ends_with_separator(before);
                    self.calls_any_name |= is_punct(token, '$') && is_after_owner;
                }
            }
        }
    }

    fn read_name(&mut self, name: String, before: &[TokenTree], mut after: &[TokenTree]) {
        if ends_with_dot(before) {
            // `.name` is a method only if arguments or a turbofish follow. Otherwise it is a field.
            if matches!(after.first(), Some(TokenTree::Group(_))) || starts_with_separator(after) {
                self.methods.insert(name);
            }
        } else if matches!(before.last(), Some(TokenTree::Ident(keyword)) if keyword == "fn") {
            self.methods.insert(name);
        } else if ends_with_separator(before) {
            self.names.insert(name.clone());
            let is_macro = matches!(after, [bang, TokenTree::Group(_), ..] if is_punct(bang, '!'));
            if !is_macro {
                self.methods.insert(name);
            }
        } else {
            self.names.insert(name.clone());
            let mut path = vec![name];
            while let [_, _, TokenTree::Ident(next), rest @ ..] = after
                && starts_with_separator(after)
            {
                path.push(next.to_string());
                after = rest;
            }
            self.paths.insert(path);
        }
    }
}

pub(super) fn paths_in(code: impl ToTokens) -> Vec<Path> {
    Mentions::of(code).paths.into_iter().collect()
}

/// The names in each `impl` header in a macro's `body`, up to the `where` or the `{`:
/// `impl Add for Point` gives `Add` and `Point`.
pub(super) fn impl_headers(body: TokenStream) -> Vec<Path> {
    let is_in_header = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() != Delimiter::Brace,
        TokenTree::Ident(word) => word != "where",
        _ => true,
    };
    let mut paths = Vec::new();
    let mut tokens = body.into_iter();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Ident(word) if word == "impl" => {
                paths.extend(paths_in(TokenStream::from_iter(
                    tokens.by_ref().take_while(is_in_header),
                )));
            }
            TokenTree::Group(group) => paths.extend(impl_headers(group.stream())),
            _ => {}
        }
    }
    paths
}

/// Whether the last token is the `.` before a field or a method, and not the end of `..`.
fn ends_with_dot(tokens: &[TokenTree]) -> bool {
    tokens.iter().rev().take_while(|token| is_punct(token, '.')).count() == 1
}
