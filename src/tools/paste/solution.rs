//! The user's file, and the few edits that it needs once its crates are modules below it. No edit adds
//! or removes a line break, so every line keeps its number.

use super::PROCONIO;
use super::cfg;
use super::fastout::{Wrapper, is_fastout};
use super::items::PRELUDE;
use super::load::leaves;
use super::mentions::Mentions;
use super::modules::{FILE, Modules};
use super::print::compact;
use super::rewrite::{is_punct, starts_with_separator};
use itertools::Itertools;
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute, Item, ItemExternCrate, UseTree};

/// proconio's procedural macros. A paste cannot hold them, so their imports are removed.
const DERIVED: [&str; 2] = ["fastout", "derive_readable"];

pub struct Solution<'a> {
    pub(super) text: &'a str,
    file: &'a syn::File,
    modules: Modules<'a>,
    pub(super) mentions: Mentions,
    /// Each path that starts with `::`, as the span of that `::` and the crate's name.
    absolute_paths: Vec<(Span, String)>,
}

impl<'a> Solution<'a> {
    pub fn new(text: &'a str, file: &'a syn::File) -> Solution<'a> {
        Solution {
            text,
            file,
            modules: Modules::of(file),
            mentions: Mentions::of(file),
            absolute_paths: absolute_paths(file.to_token_stream()),
        }
    }

    /// Whether any path in the file starts with the crate `name`.
    pub(super) fn uses(&self, name: &str) -> bool {
        // `extern crate self as name` shadows the crate in every module, and in `::name` too.
        let mut renamed = self.extern_crates().filter_map(|item| item.rename.as_ref());
        let mut modules = 0..self.modules.list.len();
        !renamed.any(|(_, new)| new == name)
            && (self.absolute_paths.iter().any(|(_, start)| start == name)
                || modules.any(|module| self.modules.uses_crate(module, name)))
    }

    /// The name of the module that holds the crate `name` in the paste. It is `name`, or
    /// `name_crate` if the user's file has its own `name` at the top level.
    pub(super) fn module_for(&self, name: &str) -> String {
        if self.modules.defines(FILE, name) { format!("{name}_crate") } else { name.to_owned() }
    }

    /// The paste's module for each crate that the file imports with `#[macro_use] extern crate`.
    pub(super) fn macro_use_modules(&self) -> Vec<String> {
        let crates = self.extern_crates().filter(|item| has_macro_use(item));
        crates.map(|item| self.module_for(&item.ident.to_string())).collect()
    }

    /// The lints that the user's file turns on with `#![deny(..)]` and the like. The library code
    /// in the paste must be allowed to break them.
    pub(super) fn lints(&self) -> Vec<String> {
        let lists = self.file.attrs.iter().filter_map(|it| it.meta.require_list().ok());
        let levels = ["warn", "deny", "forbid"];
        let lists = lists.filter(|list| levels.iter().any(|level| list.path.is_ident(level)));
        let lints = lists.filter_map(cfg::arguments).flatten();
        lints
            .filter_map(|it| Some(compact(it.require_path_only().ok()?.to_token_stream())))
            .collect()
    }

    /// The user's text, edited to work with `crates` as modules below it. `fastout`, the code that
    /// `#[fastout]` expands to, is `Some` if proconio is among them.
    pub(super) fn edited(&self, crates: &[&str], fastout: Option<&Wrapper>) -> String {
        let mut editor = Editor {
            solution: self,
            crates,
            fastout,
            fastout_names: vec!["fastout".to_owned()],
            edits: Vec::new(),
        };
        editor.visit_file(self.file);
        editor.import_crates_into_modules();
        editor.edit_absolute_paths();
        // Turn the user's `#![forbid(..)]` into `deny`, which the library code can override with
        // `allow`. Otherwise `forbid(unsafe_code)` would reject proconio.
        for attribute in self.file.attrs.iter().filter(|it| it.path().is_ident("forbid")) {
            editor.replace(attribute.path().span(), "deny");
        }

        // syn's byte offsets start after the shebang (`#!...`), if there is one.
        let mut done = self.file.shebang.as_ref().map_or(0, String::len);
        let start = done;
        let mut text = self.text[..done].to_owned();
        for (place, new) in editor.edits.iter().sorted_by_key(|(place, _)| (place.start, place.end))
        {
            let place = start + place.start..start + place.end;
            // Skip an edit that lies inside text which an earlier edit has removed.
            if place.start >= done {
                text += &self.text[done..place.start];
                text += new;
                text.extend(self.text[place.clone()].matches('\n'));
                done = place.end;
            }
        }
        text + &self.text[done..]
    }

    fn extern_crates(&self) -> impl Iterator<Item = &ItemExternCrate> {
        self.file.items.iter().filter_map(|item| match item {
            Item::ExternCrate(item) => Some(item),
            _ => None,
        })
    }
}

struct Editor<'a> {
    solution: &'a Solution<'a>,
    crates: &'a [&'a str],
    fastout: Option<&'a Wrapper>,
    /// The names under which the file has imported `fastout`.
    fastout_names: Vec<String>,
    /// A range of bytes, and the text that takes its place.
    edits: Vec<(Range<usize>, String)>,
}

impl Visit<'_> for Editor<'_> {
    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        if self.is_pasted(&item.ident) {
            self.replace(item.span(), &self.imports_for(item));
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        for (path, name) in leaves(&item.tree) {
            if path == [PROCONIO, "fastout"] {
                self.fastout_names.push(name);
            }
        }
        if self.remove_imports(&item.tree, &[]) {
            self.replace(item.span(), "");
        } else if let (Some(colons), UseTree::Group(_)) = (&item.leading_colon, &item.tree) {
            // Drop the `::` of `use ::{proconio::input, std::io}`, since proconio is now a module.
            // Writing `crate::` there would break `std::io`.
            self.replace(colons.span(), " ");
        }
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.expand_fastout(&item.attrs, &item.block);
        visit::visit_item_fn(self, item);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.expand_fastout(&item.attrs, &item.block);
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_trait_item_fn(&mut self, item: &syn::TraitItemFn) {
        item.default.iter().for_each(|block| self.expand_fastout(&item.attrs, block));
        visit::visit_trait_item_fn(self, item);
    }
}

impl Editor<'_> {
    fn is_pasted(&self, name: &Ident) -> bool {
        self.crates.iter().any(|pasted| name == pasted)
    }

    fn replace(&mut self, span: Span, text: &str) {
        self.edits.push((span.byte_range(), text.to_owned()));
    }

    fn insert(&mut self, at: usize, text: &str) {
        self.edits.push((at..at, text.to_owned()));
    }

    /// Removes the imports that a paste cannot have: `use itertools;`, which would clash with
    /// `mod itertools`, and procedural macros such as `fastout`. Returns `true` if all of `tree`
    /// must go, and leaves that removal to the caller.
    fn remove_imports(&mut self, tree: &UseTree, prefix: &[String]) -> bool {
        let is_derived = |name: &Ident| {
            self.fastout.is_some() && prefix == [PROCONIO] && DERIVED.iter().any(|it| name == it)
        };
        match tree {
            UseTree::Path(path) => {
                self.remove_imports(&path.tree, &[prefix, &[path.ident.to_string()]].concat())
            }
            UseTree::Name(leaf) => match prefix {
                [] => self.is_pasted(&leaf.ident),
                [name] if leaf.ident == "self" => self.crates.contains(&&**name),
                _ => is_derived(&leaf.ident),
            },
            UseTree::Rename(leaf) => is_derived(&leaf.ident),
            UseTree::Glob(_) => false,
            UseTree::Group(group) => {
                let pairs = group.items.pairs();
                let gone =
                    pairs.filter(|pair| self.remove_imports(pair.value(), prefix)).collect_vec();
                if gone.len() == group.items.len() && !gone.is_empty() {
                    return true;
                }
                gone.iter().for_each(|pair| self.replace(pair.span(), ""));
                false
            }
        }
    }

    fn expand_fastout(&mut self, attributes: &[Attribute], block: &syn::Block) {
        let attribute = attributes.iter().find(|it| is_fastout(it, &self.fastout_names));
        let Some((attribute, wrapper)) = attribute.zip(self.fastout) else { return };
        // `#[fastout]` adds a flush of stdout after the function's body. rustc would warn that it
        // is unreachable if the body ends in `return` or an endless `loop`.
        self.replace(attribute.span(), "#[allow(unreachable_code)]");
        // The code that `#[fastout]` puts before the body starts with `{`. Reuse the function's own
        // `{` instead, so that the body's `#![..]` attributes stay first.
        let inner = attributes.iter().rfind(|it| matches!(it.style, AttrStyle::Inner(_)));
        let opening = inner.map_or(block.brace_token.span.open(), Spanned::span);
        self.insert(opening.byte_range().end, &format!("{}{{", &wrapper.before[1..]));
        self.insert(block.brace_token.span.close().byte_range().end, &wrapper.after);
    }

    /// Adds imports such as `use crate::proconio;` to the user's modules. A real crate is in scope
    /// in every `mod`, but a module at the paste's root is not.
    fn import_crates_into_modules(&mut self) {
        let solution = self.solution;
        for (index, module) in solution.modules.list.iter().enumerate() {
            let Some(end) = module.end else { continue };
            let used = self.crates.iter().filter(|name| solution.modules.uses_crate(index, name));
            let import_crate = |name: &&str| {
                let is_public = solution.modules.reexports_crate(index, name);
                import(if is_public { "pub(crate) " } else { "" }, &self.path_as(name, name))
            };
            let mut imports = used.map(import_crate).join("");
            // A top-level `extern crate`'s `as` name and macros are in scope in every module.
            let pasted = solution.extern_crates().filter(|item| self.is_pasted(&item.ident));
            imports.extend(pasted.map(|item| self.imports_for(item)));
            self.insert(end, &imports);
        }
    }

    /// Turns `::proconio` into `crate::proconio`.
    fn edit_absolute_paths(&mut self) {
        for (span, name) in &self.solution.absolute_paths {
            if self.crates.contains(&&**name) {
                // Without the space, `use::proconio` would become `usecrate::proconio`.
                self.replace(*span, &format!(" crate::{}", self.solution.module_for(name)));
            }
        }
    }

    /// The imports that replace an `extern crate`: one for its `as` name, and one for
    /// `#[macro_use]`.
    fn imports_for(&self, item: &ItemExternCrate) -> String {
        let name = item.ident.to_string();
        let alias = item.rename.as_ref().map(|(_, new)| self.path_as(&name, &new.to_string()));
        let prelude = format!("{}::{PRELUDE}::*", self.solution.module_for(&name));
        let paths = alias.into_iter().chain(has_macro_use(item).then_some(prelude));
        paths.map(|path| import("", &path)).collect()
    }

    /// The path to import so that `alias` names the crate `name`, such as `itertools as it`.
    fn path_as(&self, name: &str, alias: &str) -> String {
        let module = self.solution.module_for(name);
        if module == alias { module } else { format!("{module} as {alias}") }
    }
}

/// Each `::name` that starts a path. This scans tokens, so that it finds paths in macros too.
fn absolute_paths(code: TokenStream) -> Vec<(Span, String)> {
    let tokens = code.into_iter().collect_vec();
    let mut found = Vec::new();
    for index in 0..tokens.len() {
        let (before, rest) = tokens.split_at(index);
        match rest {
            [TokenTree::Group(group), ..] => found.extend(absolute_paths(group.stream())),
            [colon, _, TokenTree::Ident(name), ..]
                if starts_with_separator(rest) && !continues_path(before, colon, name) =>
            {
                found.extend(colon.span().join(name.span()).map(|span| (span, name.to_string())));
            }
            _ => {}
        }
    }
    found
}

/// Whether the `::` between `before` and `name` is in the middle of a path, as in `lib::itertools`.
/// `colon` is the first of its two colons.
fn continues_path(before: &[TokenTree], colon: &TokenTree, name: &Ident) -> bool {
    let [earlier @ .., TokenTree::Ident(word)] = before else { return false };
    let is_lifetime = earlier.last().is_some_and(|token| is_punct(token, '\''));
    // A keyword is no path segment, as in `return ::a::b`, unless it is one like `self` or `crate`.
    let is_segment = syn::parse2::<syn::Path>(word.to_token_stream()).is_ok();
    // In `input! { from ::proconio::.. }`, `from` is the macro's keyword and not part of the path.
    // Only the spacing tells that apart from `lib :: itertools`.
    let colons = colon.span().byte_range().start;
    let is_set_apart =
        word.span().byte_range().end < colons && colons + 2 == name.span().byte_range().start;
    is_segment && !is_lifetime && !is_set_apart
}

fn has_macro_use(item: &ItemExternCrate) -> bool {
    item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_use"))
}

/// A `use` of `path`, which is relative to the paste's root.
fn import(visibility: &str, path: &str) -> String {
    format!("#[allow(unused_imports)] {visibility}use crate::{path}; ")
}
