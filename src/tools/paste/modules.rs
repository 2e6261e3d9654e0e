//! The modules of the user's file, and whether a name such as `itertools` means the crate in each.
//!
//! A crate's name has the lowest priority in Rust's name resolution. A user's module of the same
//! name shadows the crate, even through a glob import. A paste must keep that priority.

use super::items::GLOB;
use super::load::leaves;
use super::mentions::{Mentions, Path};
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::visit::Visit;
use syn::{Item, Visibility};

/// The index in [`Modules::list`] of the root module, which is the file itself.
pub(super) const FILE: usize = 0;

pub(super) struct Module<'a> {
    parent: usize,
    name: String,
    items: &'a [Item],
    /// The byte offset of the module's closing brace. The file itself has none.
    pub end: Option<usize>,
    /// The names and paths, such as `itertools::izip`, in this module's code, and the paths in the
    /// user's macros that it calls. Its inner modules are left out.
    mentions: Mentions,
}

pub(super) struct Modules<'a> {
    pub list: Vec<Module<'a>>,
    /// Each `use a::old as new`, as (new, old), so that a glob import of `new` finds `old`.
    aliases: Vec<(String, String)>,
}

impl<'a> Modules<'a> {
    pub fn of(file: &'a syn::File) -> Modules<'a> {
        let modules = Modules { list: Vec::new(), aliases: Vec::new() };
        let mut finder = Finder { modules, current: FILE, macros: Vec::new() };
        finder.add(String::new(), &file.items, None);
        for module in &mut finder.modules.list {
            add_called_macros(&mut module.mentions, &finder.macros);
        }
        finder.modules
    }

    /// Whether the code of `module` refers to the crate `name`, as in `name::f()`.
    pub fn uses_crate(&self, module: usize, name: &str) -> bool {
        let mut paths = self.list[module].mentions.paths.iter();
        let is_named = paths.any(|path| path[0] == name) || self.reexports_crate(module, name);
        is_named && !self.defines(module, name)
    }

    /// Whether `module` has a `pub use` of the crate `name` itself, such as `pub use itertools;`.
    pub fn reexports_crate(&self, module: usize, name: &str) -> bool {
        self.list[module].items.iter().any(|item| match item {
            Item::Use(it) if !matches!(it.vis, Visibility::Inherited) => {
                leaves(&it.tree).iter().any(|(path, imported)| path == &[name] && imported == name)
            }
            _ => false,
        })
    }

    /// Whether `name` refers to one of the user's own items in `module`, and so shadows any crate.
    pub fn defines(&self, module: usize, name: &str) -> bool {
        self.exports(module, name, module, &mut BTreeSet::new())
    }

    /// Whether `module` defines or imports a user's item called `name` that is visible to
    /// `importer`. Glob imports can form a cycle, so `seen` has the `[module, importer]` pairs that
    /// were tried.
    fn exports(
        &self,
        module: usize,
        name: &str,
        importer: usize,
        seen: &mut BTreeSet<[usize; 2]>,
    ) -> bool {
        let sees_private = self.is_inside(importer, module);
        let is_visible = |vis: &Visibility| sees_private || !matches!(vis, Visibility::Inherited);
        seen.insert([module, importer])
            && self.list[module].items.iter().any(|item| match item {
                Item::Mod(it) => it.ident == name && is_visible(&it.vis),
                Item::Struct(it) => it.ident == name && is_visible(&it.vis),
                Item::Enum(it) => it.ident == name && is_visible(&it.vis),
                Item::Trait(it) => it.ident == name && is_visible(&it.vis),
                Item::Type(it) => it.ident == name && is_visible(&it.vis),
                Item::ExternCrate(it) => it.rename.as_ref().is_some_and(|(_, new)| new == name),
                Item::Use(it) if is_visible(&it.vis) => {
                    leaves(&it.tree).iter().any(|(path, imported)| match &**imported {
                        GLOB => {
                            let mut sources = self.named_by(module, path).into_iter();
                            sources.any(|source| self.exports(source, name, module, seen))
                        }
                        _ => imported == name && path != &[name],
                    })
                }
                _ => false,
            })
    }

    /// The user's modules that `use path::*` in `module` may import from. `a::b` matches every
    /// module called `b`, wherever it is.
    fn named_by(&self, module: usize, path: &[String]) -> Vec<usize> {
        match path.last().map(String::as_str) {
            None | Some("self") => Vec::new(),
            Some("crate") => vec![FILE],
            Some("super") => vec![path.iter().fold(module, |inner, _| self.list[inner].parent)],
            Some(last) => {
                let old = self.aliases.iter().filter(|(new, _)| new == last).map(|(_, old)| &**old);
                let names = old.chain([last]).collect_vec();
                self.list.iter().positions(|module| names.contains(&&*module.name)).collect()
            }
        }
    }

    fn is_inside(&self, inner: usize, outer: usize) -> bool {
        inner == outer || (inner != FILE && self.is_inside(self.list[inner].parent, outer))
    }
}

struct Finder<'a> {
    modules: Modules<'a>,
    current: usize,
    /// Each `macro_rules!` of the user's: its name, and the names and paths in its body.
    macros: Vec<(String, Mentions)>,
}

impl<'a> Finder<'a> {
    fn add(&mut self, name: String, items: &'a [Item], end: Option<usize>) {
        let parent = std::mem::replace(&mut self.current, self.modules.list.len());
        let own_items = items.iter().filter(|item| !matches!(item, Item::Mod(_)));
        let mentions = Mentions::of(TokenStream::from_iter(own_items.map(Item::to_token_stream)));
        self.modules.list.push(Module { parent, name, items, end, mentions });
        items.iter().for_each(|item| self.visit_item(item));
        self.current = parent;
    }
}

impl<'a> Visit<'a> for Finder<'a> {
    fn visit_item_mod(&mut self, item: &'a syn::ItemMod) {
        if let Some((braces, items)) = &item.content {
            let end = braces.span.close().byte_range().start;
            self.add(item.ident.to_string(), items, Some(end));
        }
    }

    fn visit_item_macro(&mut self, item: &'a syn::ItemMacro) {
        if let Some(name) = &item.ident {
            self.macros.push((name.to_string(), Mentions::of(item)));
        }
    }

    fn visit_use_rename(&mut self, item: &'a syn::UseRename) {
        self.modules.aliases.push((item.rename.to_string(), item.ident.to_string()));
    }
}

/// Adds to `code` the paths, such as `proconio::input`, in each macro that it calls, directly or
/// through another macro. Rust resolves such a path in the calling module.
fn add_called_macros(code: &mut Mentions, macros: &[(String, Mentions)]) {
    let may_call = |code: &Mentions, name: &String| {
        // Skip a path with a capital letter before its last name: `Readable::read` is a method, and
        // not a call of the user's macro `read`.
        let through_modules =
            |path: &&Path| !path[..path.len() - 1].concat().contains(char::is_uppercase);
        code.paths.iter().filter(through_modules).any(|path| path.last() == Some(name))
    };
    let mut left = macros.iter().collect_vec();
    while let Some(index) = left.iter().position(|(name, _)| may_call(code, name)) {
        let (_, called) = left.swap_remove(index);
        code.paths.extend(called.paths.iter().cloned());
    }
}
