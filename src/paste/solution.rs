//! The user's file, and the few edits that it needs once its crates are modules below it. No edit adds
//! or removes a line break, so every line keeps its number.

use super::PROCONIO;
use super::cfg;
use super::fastout::{Wrapper, is_fastout};
use super::items::PRELUDE;
use super::load::leaves;
use super::mentions::Mentions;
use super::print::compact;
use super::rewrite::starts_with_separator;
use itertools::Itertools;
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute, Item, ItemExternCrate, UseTree};

/// The attributes that proconio takes from a procedural macro crate.
const DERIVED: [&str; 2] = ["fastout", "derive_readable"];

pub(super) struct Solution<'a> {
    pub text: &'a str,
    file: syn::File,
    pub mentions: Mentions,
}

impl<'a> Solution<'a> {
    /// `None` if the text has a syntax error.
    pub fn parse(text: &'a str) -> Option<Solution<'a>> {
        let file = syn::parse_file(text).ok()?;
        Some(Solution { text, mentions: Mentions::of(&file), file })
    }

    /// Whether the file names this crate, and has no module of that name, as a paste has.
    pub fn uses(&self, name: &str) -> bool {
        self.mentions.names.contains(name) && !defines(&self.file.items, name)
    }

    /// The crates under `#[macro_use] extern crate`.
    pub fn macro_use_crates(&self) -> Vec<String> {
        let crates = self.extern_crates().filter(|item| has_macro_use(item));
        crates.map(|item| item.ident.to_string()).collect()
    }

    /// The lints that `#![deny(..)]` and the like turn on. The library code must be allowed to break them.
    pub fn lints(&self) -> Vec<String> {
        let lists = self.file.attrs.iter().filter_map(|it| it.meta.require_list().ok());
        let levels = ["warn", "deny", "forbid"];
        let lists = lists.filter(|list| levels.iter().any(|level| list.path.is_ident(level)));
        let lints = lists.filter_map(cfg::arguments).flatten();
        lints
            .filter_map(|it| Some(compact(it.require_path_only().ok()?.to_token_stream())))
            .collect()
    }

    /// The text for a paste that holds `crates`. `fastout` is there if proconio is among them.
    pub fn edited(&self, crates: &[&str], fastout: Option<&Wrapper>) -> String {
        let mut editor = Editor {
            crates,
            fastout,
            fastout_names: vec!["fastout".to_owned()],
            extern_crates: self.extern_crates().collect(),
            named_in_macros: BTreeSet::new(),
            edits: Vec::new(),
        };
        editor.visit_file(&self.file);
        editor.edit_absolute_paths(self.file.to_token_stream());
        // No `allow` can lift a `forbid`, and proconio has unsafe code.
        for attribute in self.file.attrs.iter().filter(|it| it.path().is_ident("forbid")) {
            editor.replace(attribute.path().span(), "deny");
        }

        // Spans count from the end of a `#!` line.
        let mut done = self.file.shebang.as_ref().map_or(0, String::len);
        let start = done;
        let mut text = self.text[..done].to_owned();
        for (place, new) in editor.edits.iter().sorted_by_key(|(place, _)| (place.start, place.end))
        {
            let place = start + place.start..start + place.end;
            // An edit inside a part that is removed has nothing to change.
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
    crates: &'a [&'a str],
    fastout: Option<&'a Wrapper>,
    /// The names under which the file has imported `fastout`.
    fastout_names: Vec<String>,
    /// The `extern crate` items at the top of the file, whose names reach into every module.
    extern_crates: Vec<&'a ItemExternCrate>,
    /// The names in the user's macros so far. Their paths are resolved in the module that calls them.
    named_in_macros: BTreeSet<String>,
    /// A range of bytes, and the text that takes its place.
    edits: Vec<(Range<usize>, String)>,
}

impl Visit<'_> for Editor<'_> {
    fn visit_item_extern_crate(&mut self, item: &ItemExternCrate) {
        if self.is_pasted(&item.ident) {
            self.replace(item.span(), &imports_for(item));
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
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        if item.ident.is_some() {
            self.named_in_macros.extend(Mentions::of(item).names);
        }
    }

    /// Imports the pasted crates into a module of the user's. A real crate needs no import there, but a
    /// module at the top of the file does.
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        visit::visit_item_mod(self, item);
        let Some((braces, items)) = &item.content else { return };
        let names = &Mentions::of(item).names | &self.named_in_macros;
        let named =
            self.crates.iter().filter(|&&name| names.contains(name) && !defines(items, name));
        let mut imports = named.map(|name| import(&format!("crate::{name}"))).join("");
        let pasted = self.extern_crates.iter().filter(|item| self.is_pasted(&item.ident));
        imports.extend(pasted.map(|item| imports_for(item)));
        self.insert(braces.span.close().byte_range().start, &imports);
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.expand_fastout(&item.attrs, &item.block);
        visit::visit_item_fn(self, item);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.expand_fastout(&item.attrs, &item.block);
        visit::visit_impl_item_fn(self, item);
    }
}

impl Editor<'_> {
    fn is_pasted(&self, name: &proc_macro2::Ident) -> bool {
        self.crates.iter().any(|pasted| name == pasted)
    }

    fn replace(&mut self, span: Span, text: &str) {
        self.edits.push((span.byte_range(), text.to_owned()));
    }

    fn insert(&mut self, at: usize, text: &str) {
        self.edits.push((at..at, text.to_owned()));
    }

    /// Removes the imports of a crate itself, which would clash with its module, and those of
    /// procedural macros. Gives whether all of `tree` must go, which is then left to the caller.
    fn remove_imports(&mut self, tree: &UseTree, prefix: &[String]) -> bool {
        let is_derived = |name: &proc_macro2::Ident| {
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
        // The flush that follows the block is never reached if the block ends in `return` or `loop`.
        self.replace(attribute.span(), "#[allow(unreachable_code)]");
        // The function's own `{` serves as the wrapper's, so that its `#![..]` attributes stay first.
        let inner = attributes.iter().rfind(|it| matches!(it.style, AttrStyle::Inner(_)));
        let opening = inner.map_or(block.brace_token.span.open(), Spanned::span);
        self.insert(opening.byte_range().end, &format!("{}{{", &wrapper.before[1..]));
        self.insert(block.brace_token.span.close().byte_range().end, &wrapper.after);
    }

    /// Turns `::proconio` into `crate::proconio`. Macros are where people write such paths.
    fn edit_absolute_paths(&mut self, code: TokenStream) {
        let tokens = code.into_iter().collect_vec();
        for (index, token) in tokens.iter().enumerate() {
            if let TokenTree::Group(group) = token {
                self.edit_absolute_paths(group.stream());
            } else if let [_, _, TokenTree::Ident(name), ..] = &tokens[index..]
                && starts_with_separator(&tokens[index..])
                && self.is_pasted(name)
            {
                let start = token.span().byte_range().start;
                let continues_path = matches!(tokens[..index].last(),
                    Some(TokenTree::Ident(owner)) if owner.span().byte_range().end == start);
                if !continues_path {
                    self.replace(token.span(), "crate:");
                }
            }
        }
    }
}

/// Whether one of `items` gives `name` to something other than the crate of that name.
fn defines(items: &[Item], name: &str) -> bool {
    items.iter().any(|item| match item {
        Item::Mod(module) => module.ident == name,
        Item::ExternCrate(item) => item.rename.as_ref().is_some_and(|(_, new)| new == name),
        _ => false,
    })
}

fn has_macro_use(item: &ItemExternCrate) -> bool {
    item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_use"))
}

/// The imports that do what an `extern crate` does beyond naming its crate.
fn imports_for(item: &ItemExternCrate) -> String {
    let name = &item.ident;
    let alias = item.rename.as_ref().map(|(_, alias)| format!("crate::{name} as {alias}"));
    let macros = has_macro_use(item).then(|| format!("crate::{name}::{PRELUDE}::*"));
    alias.iter().chain(&macros).map(|path| import(path)).collect()
}

fn import(path: &str) -> String {
    format!("#[allow(unused_imports)] use {path}; ")
}
