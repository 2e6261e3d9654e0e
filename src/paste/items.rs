//! The library code of a paste, as a tree of items that can each be kept or dropped.

use super::mentions::Path;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::HashMap;

/// An index in [`Items::list`].
pub(super) type Id = usize;
/// The paste itself, which holds a module for each crate.
pub(super) const ROOT: Id = 0;
/// The name of every glob import.
pub(super) const GLOB: &str = "*";
/// A module that each crate gets, with what its code may name without an import: its exported macros,
/// and `FromIterator`, which edition 2018 lacks. `#[macro_use] extern crate` imports this module.
pub(super) const PRELUDE: &str = "__prelude";

pub(super) enum Kind {
    Module,
    /// One leaf of a `use`, with its whole path.
    Import(Path),
    Type,
    /// A type alias, with the paths in the type that it stands for.
    Alias(Vec<Path>),
    Trait,
    /// A function, a constant or a static.
    Value,
    /// A macro, with the paths in the headers of the `impl`s that it writes.
    Macro(Vec<Path>),
    /// An `impl` of a trait, or a macro call that writes some, with the paths in its header.
    TraitImpl(Vec<Path>),
    /// An `impl` without a trait, with the paths in its header.
    InherentImpl(Vec<Path>),
    /// A part of a trait or of an inherent `impl` that nothing needs unless it is called.
    Method,
    /// A part of a trait that every `impl` has.
    Required,
}

pub(super) struct Item {
    pub parent: Id,
    /// The item's name, which is empty for an `impl`.
    pub name: String,
    pub is_public: bool,
    pub kind: Kind,
    /// The item's code. For a module, a trait or an inherent `impl`, the braces at its end are empty.
    pub code: Box<dyn ToTokens>,
    pub children: Vec<Id>,
}

pub(super) struct Items {
    /// Each item comes after its parent.
    pub list: Vec<Item>,
    by_name: HashMap<String, Vec<Id>>,
    /// The module and the name of each crate from Cargo, for the licence notice.
    pub crates: Vec<(Id, String)>,
}

impl Items {
    pub fn new() -> Items {
        let mut items = Items { list: Vec::new(), by_name: HashMap::new(), crates: Vec::new() };
        items.push(ROOT, "", true, Kind::Module, TokenStream::new());
        items.list[ROOT].children.clear();
        items
    }

    /// All the items with this name, wherever they are.
    pub fn named(&self, name: &str) -> impl Iterator<Item = Id> + use<'_> {
        self.by_name.get(name).into_iter().flatten().copied()
    }

    /// The module in which the paths in an item's code start.
    pub fn module_of(&self, id: Id) -> Id {
        let parent = self.list[id].parent;
        if matches!(self.list[parent].kind, Kind::Module) { parent } else { self.module_of(parent) }
    }

    /// The module at the top of the paste that holds an item.
    pub fn crate_of(&self, id: Id) -> Id {
        let parent = self.list[id].parent;
        if parent == ROOT { id } else { self.crate_of(parent) }
    }

    /// The names of the crates whose modules are kept.
    pub fn crates_among(&self, kept: &[bool]) -> Vec<&str> {
        self.crates.iter().filter(|(id, _)| kept[*id]).map(|(_, name)| &**name).collect()
    }

    pub fn push(
        &mut self,
        parent: Id,
        name: impl ToString,
        is_public: bool,
        kind: Kind,
        code: impl ToTokens + 'static,
    ) -> Id {
        let (id, name) = (self.list.len(), name.to_string());
        self.by_name.entry(name.clone()).or_default().push(id);
        let code = Box::new(code);
        self.list.push(Item { parent, name, is_public, kind, code, children: Vec::new() });
        self.list[parent].children.push(id);
        id
    }
}
