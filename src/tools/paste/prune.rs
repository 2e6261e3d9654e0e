//! Dead-code elimination: decides which items of the library code a solution needs.
//!
//! An item is kept if the solution or a kept item names it. An `impl` has no name, so it is kept if
//! the types and traits in its header are. Types are not inferred, so methods go by name: a method
//! is kept if its type or trait is, and the solution or the method's own crate calls any method of
//! that name.

use super::items::{GLOB, Id, Items, Kind, PRELUDE, ROOT};
use super::mentions::{Mentions, Path};
use super::resolve::Access;
use std::collections::HashSet;

struct Pruner<'a> {
    items: &'a Items,
    kept: Vec<bool>,
    /// Each method name, such as `sorted`, that the code kept so far may call, with the calling
    /// crate. The crate `ROOT` stands for the user's solution.
    called: HashSet<(Id, String)>,
}

/// Whether the paste needs each library item, indexed by [`Id`]. `solution` has the names in the
/// user's file, and `macro_use` the crates that the file imports with `#[macro_use]`.
pub(super) fn prune(items: &Items, solution: &Mentions, macro_use: &[String]) -> Vec<bool> {
    let mut pruner = Pruner { items, kept: vec![false; items.list.len()], called: HashSet::new() };
    // We do not follow the user's `use` lines, so look each name up in every public library module.
    for module in public_modules(items, ROOT) {
        for name in &solution.names {
            pruner.keep_all(items.look_up(module, name, Access::Public));
        }
        pruner.keep_called_traits(module, solution, Access::Public);
    }
    pruner.called.extend(solution.methods.iter().map(|name| (ROOT, name.clone())));
    for name in macro_use {
        let module = [name.clone(), PRELUDE.to_owned()];
        pruner.keep_path(ROOT, &module);
        for name in &solution.names {
            pruner.keep_path(ROOT, &[&module[..], std::slice::from_ref(name)].concat());
        }
    }

    let owners: Vec<Vec<Id>> = (0..items.list.len()).map(|id| pruner.owners(id)).collect();
    while let Some(id) = (0..items.list.len()).find(|&id| pruner.is_due(id, &owners)) {
        pruner.keep(id);
    }
    pruner.kept
}

fn public_modules(items: &Items, module: Id) -> Vec<Id> {
    let is_public =
        |&&id: &&Id| matches!(items.list[id].kind, Kind::Module if items.list[id].is_public);
    let inner = items.list[module].children.iter().filter(is_public);
    inner.flat_map(|&id| public_modules(items, id)).chain([module]).collect()
}

impl Pruner<'_> {
    fn keep(&mut self, id: Id) {
        if std::mem::replace(&mut self.kept[id], true) || id == ROOT {
            return;
        }
        let items = self.items;
        let (item, module) = (&items.list[id], items.module_of(id));
        self.keep(item.parent);
        match &item.kind {
            Kind::Module => {}
            Kind::Import(path) => self.keep_path(module, path),
            _ => {
                let mentions = Mentions::of(&item.code);
                for path in &mentions.paths {
                    self.keep_path(module, path);
                }
                // A private `macro_rules!` is in scope in all code below it, with no import. So
                // keep every such macro whose name this item uses.
                let macros = mentions.names.iter().flat_map(|name| items.named(name));
                self.keep_all(macros.filter(|&id| {
                    matches!(items.list[id].kind, Kind::Macro(_) if !items.list[id].is_public)
                }));
                self.keep_called_traits(module, &mentions, Access::Private);
                let caller = items.crate_of(id);
                self.called.extend(mentions.methods.into_iter().map(|name| (caller, name)));
            }
        }
    }

    fn keep_all(&mut self, ids: impl IntoIterator<Item = Id>) {
        ids.into_iter().for_each(|id| self.keep(id));
    }

    /// Keeps the item that `path` names, and those that its prefixes name: `Grid::new` keeps
    /// `Grid`.
    fn keep_path(&mut self, module: Id, path: &[String]) {
        for length in 1..=path.len() {
            self.keep_all(self.items.resolve(module, &path[..length]));
        }
    }

    /// Keeps each trait in scope in `module` that has one of `mentions.methods`. A call such as
    /// `.sorted()` needs the trait `Itertools` without naming it.
    fn keep_called_traits(&mut self, module: Id, mentions: &Mentions, access: Access) {
        let items = self.items;
        for method in mentions.methods.iter().flat_map(|name| items.named(name)) {
            let owner = items.list[method].parent;
            if matches!(items.list[owner].kind, Kind::Trait) {
                let found = items.look_up(module, &items.list[owner].name, access);
                if found.contains(&owner) {
                    self.keep_all(found);
                }
            }
        }
    }

    /// Whether to add the item `id` to the paste because all of `owners[id]` are in it, as
    /// `impl Add for Point` follows `Point`. A method also needs a call of its name.
    fn is_due(&self, id: Id, owners: &[Vec<Id>]) -> bool {
        let item = &self.items.list[id];
        let is_usable = || !owners[id].is_empty() && owners[id].iter().all(|&id| self.kept[id]);
        let is_called = || {
            let callers = [ROOT, self.items.crate_of(id)];
            callers.iter().any(|&caller| self.called.contains(&(caller, item.name.clone())))
        };
        !self.kept[id] && is_usable() && (!matches!(item.kind, Kind::Method) || is_called())
    }

    /// The items that must all be in the paste before `id` is needed, such as the type and the
    /// trait of an `impl`. Empty for an item that is needed only if code refers to it.
    fn owners(&self, id: Id) -> Vec<Id> {
        let item = &self.items.list[id];
        match (&item.kind, &self.items.list[item.parent].kind) {
            (Kind::TraitImpl(header), _) | (Kind::Method, Kind::InherentImpl(header)) => {
                self.types_in(self.items.module_of(id), header)
            }
            (Kind::Method | Kind::Required, _) => vec![item.parent],
            (Kind::Import(path), _) if self.may_import_unnamed(id, path) => vec![item.parent],
            _ => Vec::new(),
        }
    }

    /// Whether an import may be needed although no code mentions its name. It may bring in a trait
    /// of `std`, or be a glob of an enum's variants.
    fn may_import_unnamed(&self, id: Id, path: &[String]) -> bool {
        let item = &self.items.list[id];
        if item.name == GLOB {
            return self.items.imported_module(id).is_none();
        }
        let is_from_std = path.first().is_some_and(|first| first == "std" || first == "core");
        is_from_std && !item.name.starts_with(char::is_lowercase)
    }

    /// The library's types and traits among `paths`, such as `Grid` but not std's `Vec`. Type
    /// aliases are expanded.
    fn types_in(&self, module: Id, paths: &[Path]) -> Vec<Id> {
        let found = paths.iter().flat_map(|path| self.items.resolve(module, path));
        let types = |id: Id| match &self.items.list[id].kind {
            Kind::Type | Kind::Trait => vec![id],
            Kind::Alias(paths) => self.types_in(self.items.module_of(id), paths),
            _ => Vec::new(),
        };
        found.flat_map(types).collect()
    }
}
