//! Finds the library items that a path such as `grid::Point` names, through modules and imports.
//!
//! Types, values and macros share one namespace here, so a path may match more items than it does
//! in rustc. That only makes a paste a little longer.

use super::items::{GLOB, Id, Items, Kind, ROOT};

/// Which items a name lookup sees: `Private` sees all, and `Public` only the `pub` ones.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Private,
    Public,
}

impl Items {
    /// What a `path` such as `grid::Point` means in `module`: its definitions, and the `use` items
    /// that lead to them.
    pub fn resolve(&self, module: Id, path: &[String]) -> Vec<Id> {
        let (name, owners) = match path {
            [] => return vec![module],
            [owners @ .., name] => (name, self.resolve_module(module, owners)),
        };
        owners.map_or(Vec::new(), |owner| self.look_up(owner, name, Access::Private))
    }

    /// The definitions that `name` refers to in `module`, and the imports that lead to them.
    pub fn look_up(&self, module: Id, name: &str, access: Access) -> Vec<Id> {
        let is_visible = |id: &Id| access == Access::Private || self.list[*id].is_public;
        let mut found = Vec::new();
        for id in self.children_named(module, name).filter(is_visible) {
            found.push(id);
            if let Kind::Import(path) = &self.list[id].kind {
                found.extend(self.resolve(module, path));
            }
        }
        for glob in self.children_named(module, GLOB).filter(is_visible) {
            let Some(source) = self.imported_module(glob) else { continue };
            let through_glob = self.look_up(source, name, Access::Public);
            found.extend(through_glob.first().map(|_| glob));
            found.extend(through_glob);
        }
        found
    }

    /// The module that an import names. `None` if it names something else, or is outside the paste.
    pub fn imported_module(&self, import: Id) -> Option<Id> {
        let Kind::Import(path) = &self.list[import].kind else { return None };
        self.resolve_module(self.list[import].parent, path)
    }

    fn resolve_module(&self, start: Id, path: &[String]) -> Option<Id> {
        path.iter().try_fold(start, |module, name| match &**name {
            "crate" => Some(ROOT),
            "self" => Some(module),
            "super" => Some(self.list[module].parent),
            _ => self.children_named(module, name).find_map(|id| match self.list[id].kind {
                Kind::Module => Some(id),
                _ => self.imported_module(id),
            }),
        })
    }

    fn children_named(&self, parent: Id, name: &str) -> impl Iterator<Item = Id> + use<'_> {
        self.named(name).filter(move |&id| self.list[id].parent == parent)
    }
}
