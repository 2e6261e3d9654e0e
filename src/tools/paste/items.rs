//! The library code of a paste, as a tree of items (modules, types, functions, `impl`s and so on)
//! that can each be kept or dropped.

use super::mentions::Path;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::HashMap;

/// An index in [`Items::list`].
pub(super) type Id = usize;
/// The root of the item tree. It stands for the whole paste, and holds a module for each crate.
pub(super) const ROOT: Id = 0;
/// The [`Item::name`] of a glob import, such as `use a::*`.
pub(super) const GLOB: &str = "*";
/// The name of a module that we add to each crate. It holds what the crate's code uses without an
/// import: the exported macros, and `FromIterator`, which edition 2018's prelude lacks.
/// `#[macro_use] extern crate` becomes an import of this module.
pub(super) const PRELUDE: &str = "__prelude";

pub(super) enum Kind {
    Module,
    /// One imported name, with its full path. `use a::{b, c}` gives two of these.
    Import(Path),
    Type,
    /// A type alias, with the names on its right: `type A = Vec<Point>` gives `Vec` and `Point`.
    Alias(Vec<Path>),
    Trait,
    /// A function, a constant or a static.
    Value,
    /// A macro definition, with the names in each `impl` header in its body, such as `Add` and
    /// `Point` for `impl Add for Point`.
    Macro(Vec<Path>),
    /// A trait `impl`, or a macro call that generates some, with the trait and the types:
    /// `impl Add for Point` gives `Add` and `Point`.
    TraitImpl(Vec<Path>),
    /// An `impl` without a trait, with the names in its type: `impl Grid<T>` gives `Grid` and `T`.
    InherentImpl(Vec<Path>),
    /// A trait's default method, or a method or constant of an inherent `impl`. It is kept only if
    /// some code uses its name.
    Method,
    /// A member that is kept whenever its parent is, such as a trait method without a default body.
    Required,
}

pub(super) struct Item {
    pub parent: Id,
    /// The item's name, which is empty for an `impl`.
    pub name: String,
    pub is_public: bool,
    pub kind: Kind,
    /// The item's code. A module, a trait or an inherent `impl` has an empty body here, because its
    /// members are separate items in `children`.
    pub code: Box<dyn ToTokens>,
    pub children: Vec<Id>,
}

pub(super) struct Items {
    /// All items, indexed by [`Id`]. Each comes after its parent.
    pub list: Vec<Item>,
    by_name: HashMap<String, Vec<Id>>,
    /// Each third-party crate's module in the paste, and the crate's name, for the licence notice.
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

    /// The nearest module around an item, from which the paths in the item's code are resolved.
    pub fn module_of(&self, id: Id) -> Id {
        let parent = self.list[id].parent;
        if matches!(self.list[parent].kind, Kind::Module) { parent } else { self.module_of(parent) }
    }

    /// The top-level module, and so the crate, that an item belongs to.
    pub fn crate_of(&self, id: Id) -> Id {
        let parent = self.list[id].parent;
        if parent == ROOT { id } else { self.crate_of(parent) }
    }

    /// The third-party crates with code in the paste. `kept[id]` says whether an item goes into it.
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
