//! Rewrites a crate's code so that it works as a module of the paste. The rewrite works on tokens,
//! and not on the syntax tree, because the bodies of macros need the same changes.

use super::cfg;
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use quote::quote;
use syn::{Attribute, Meta};

/// Each piece of the crates' source that some judge's compiler rejects, with its replacement.
const PATCHES: [(&str, &str); 2] = [
    // Rust 1.65 has no `OnceLock`.
    ("use std::sync::OnceLock;", include_str!("once_lock.rs")),
    // Edition 2024 allows no `ref` in a pattern that borrows already.
    (
        "PermutationState::Buffered { ref k, min_n }",
        "&mut PermutationState::Buffered { ref k, ref mut min_n }",
    ),
];
/// The attributes that a paste drops, since they only add documentation or warnings. Doc comments
/// are `doc` attributes.
const DROPPED: [&str; 3] = ["doc", "must_use", "deprecated"];
/// The macros of `std`, whose calls get a full path, as in `std::write!`. Otherwise a user's
/// `macro_rules! write` would shadow the standard one in the library code below it.
const STD_MACROS: &str = "assert assert_eq assert_ne cfg column compile_error concat dbg debug_assert \
    debug_assert_eq debug_assert_ne eprint eprintln file format format_args line matches module_path \
    panic print println stringify thread_local todo unimplemented unreachable vec write writeln";

pub(super) struct Rewrite<'a> {
    /// The module that holds this library in the paste, such as `crate::itertools`. It replaces each
    /// `crate::` prefix in the library's code.
    pub module: String,
    /// The crate's dependencies, each with its path in the paste: `either` is at
    /// `crate::itertools::either`.
    pub externs: &'a [(&'a str, String)],
    pub features: &'a [String],
    /// The crate's `#[macro_export]` macros. Calls of them get a full path, as in
    /// `crate::proconio::input!`, so that a user's macro of the same name cannot shadow them.
    pub exported_macros: Vec<&'a str>,
}

impl Rewrite<'_> {
    pub fn file(&self, text: &str) -> syn::Result<syn::File> {
        let text = PATCHES.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
        syn::parse2(self.apply(text.parse()?))
    }

    fn apply(&self, stream: TokenStream) -> TokenStream {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut rewritten: Vec<TokenTree> = Vec::new();
        let mut rest = &tokens[..];
        while let [token, after @ ..] = rest {
            rest = after;
            match (token, after) {
                (_, [TokenTree::Group(body), after @ ..]) if is_punct(token, '#') => {
                    rewritten.extend(self.attribute(body));
                    rest = after;
                }
                // Drop inner attributes: some, such as `#![no_std]`, work only at a crate's root.
                (_, [bang, TokenTree::Group(_), after @ ..])
                    if is_punct(token, '#') && is_punct(bang, '!') =>
                {
                    rest = after;
                }
                (TokenTree::Ident(name), [TokenTree::Group(condition), after @ ..])
                    if name == "cfg" =>
                {
                    let condition = match self.holds(condition.stream()) {
                        Some(true) => quote!(all()),
                        Some(false) => quote!(any()),
                        None => condition.stream(),
                    };
                    rewritten.extend(quote!(cfg(#condition)));
                    rest = after;
                }
                (TokenTree::Ident(name), _) if starts_with_separator(after) => {
                    match self.path_of_crate(&name.to_string()) {
                        Some(path) => rewritten.extend(path),
                        None => rewritten.push(token.clone()),
                    }
                }
                (TokenTree::Ident(name), [bang, TokenTree::Group(_), ..])
                    if is_punct(bang, '!') && !ends_with_separator(&rewritten) =>
                {
                    let owner = self.owner_of_macro(&name.to_string()).into_iter();
                    rewritten.extend(quote!(#(#owner::)* #name));
                }
                // In a paste, `pub(crate)` would expose the item to the user's code and its glob
                // imports, so narrow it to the crate's module.
                (TokenTree::Ident(name), [TokenTree::Group(scope), after @ ..])
                    if name == "pub" && scope.stream().to_string() == "crate" =>
                {
                    let module = self.path_of_crate("crate");
                    rewritten.extend(quote!(pub(in #module)));
                    rest = after;
                }
                (TokenTree::Group(group), _) => {
                    rewritten
                        .push(Group::new(group.delimiter(), self.apply(group.stream())).into());
                }
                _ => rewritten.push(token.clone()),
            }
        }
        rewritten.into_iter().collect()
    }

    /// Rewrites the attribute `#[body]`, or returns nothing if a paste does not need it.
    fn attribute(&self, body: &Group) -> TokenStream {
        let mut tokens = body.stream().into_iter();
        let name = tokens.next().map(|name| name.to_string()).unwrap_or_default();
        let is_needless = match tokens.next() {
            Some(TokenTree::Group(arguments)) if name == "cfg" => {
                self.holds(arguments.stream()) == Some(true)
            }
            Some(TokenTree::Group(arguments)) if name == "cfg_attr" => {
                let condition = arguments.stream().into_iter().take_while(|at| !is_punct(at, ','));
                self.holds(condition.collect()) == Some(false)
            }
            _ => DROPPED.contains(&&*name),
        };
        if is_needless {
            return TokenStream::new();
        }
        let body = Group::new(Delimiter::Bracket, self.apply(body.stream()));
        quote!(# #body)
    }

    fn holds(&self, condition: TokenStream) -> Option<bool> {
        cfg::holds(&syn::parse2(condition).ok()?, self.features)
    }

    /// The path that stands for the crate `name` in the paste. `None` if the name stays as it is.
    fn path_of_crate(&self, name: &str) -> Option<TokenStream> {
        let path = match name {
            "crate" => &self.module,
            // `alloc` needs an `extern crate`, so use `std`, which re-exports its contents.
            "alloc" => "std",
            _ => &self.externs.iter().find(|(known, _)| *known == name)?.1,
        };
        path.parse().ok()
    }

    /// The prefix for a call of the macro `name`, such as `std` for `write!`, so that no user's
    /// macro shadows it. A library's private macro needs none: it comes below the user's code in
    /// the paste, and the later definition wins.
    fn owner_of_macro(&self, name: &str) -> Option<TokenStream> {
        if self.exported_macros.contains(&name) {
            return self.path_of_crate("crate");
        }
        STD_MACROS.split(' ').any(|known| known == name).then(|| quote!(std))
    }
}

/// The names of the macros under `#[macro_export]` in a crate's lib.rs.
pub(super) fn exported_macros(text: &str) -> Vec<&str> {
    let definitions = text.split("#[macro_export]").skip(1);
    definitions
        .filter_map(|it| it.split_once("macro_rules!")?.1.split_whitespace().next())
        .collect()
}

/// A macro's body with `#[allow(unused_mut)]` before each `let` statement. rustc hides that warning
/// for another crate's macro. In a paste, `input! { mut n: u8 }` would raise it if `n` never
/// changes.
pub(super) fn allow_unused_mut(body: TokenStream) -> TokenStream {
    let mut tokens: Vec<TokenTree> = Vec::new();
    for token in body {
        let starts_statement = tokens.last().is_none_or(|last| is_punct(last, ';'));
        match &token {
            TokenTree::Group(group) => {
                tokens.push(Group::new(group.delimiter(), allow_unused_mut(group.stream())).into());
            }
            TokenTree::Ident(word) if word == "let" && starts_statement => {
                tokens.extend(quote!(#[allow(unused_mut)] let));
            }
            _ => tokens.push(token),
        }
    }
    tokens.into_iter().collect()
}

/// Whether a judge's build leaves out an item with these attributes: `#[test]`, or a false `cfg`.
/// Every Cargo feature counts as off, so [`Rewrite`] must first remove each `cfg` that is true.
pub(super) fn is_turned_off(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            list.parse_args().is_ok_and(|condition| cfg::holds(&condition, &[]) == Some(false))
        }
        meta => meta.path().is_ident("test"),
    })
}

pub(super) fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

/// Whether the first two tokens are `::`.
pub(super) fn starts_with_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == ':' && first.spacing() == Spacing::Joint && is_punct(second, ':'))
}

/// Whether the last two tokens are `::`.
pub(super) fn ends_with_separator(tokens: &[TokenTree]) -> bool {
    starts_with_separator(&tokens[tokens.len().saturating_sub(2)..])
}
