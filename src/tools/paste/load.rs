//! Reads a crate's files, and adds their items to the [`Items`] tree.

use super::items::{GLOB, Id, Items, Kind, PRELUDE, ROOT};
use super::mentions::{Path, impl_headers, paths_in};
use super::rewrite::{Rewrite, allow_unused_mut, exported_macros, is_turned_off};
use crate::tools::cargo::Package;
use proc_macro2::Ident;
use quote::{ToTokens, format_ident, quote};
use std::mem::take;
use std::path::PathBuf;
use syn::{ImplItem, TraitItem, UseTree, Visibility, parse_quote};

/// The crate whose items are being added.
struct Crate<'a> {
    /// Where the crate's files are. `None` for our own `grid` and `bfs`, which come as one string.
    package: Option<&'a Package>,
    rewrite: Rewrite<'a>,
    /// The module [`PRELUDE`] that we add to the crate, for the names that it uses with no import.
    prelude: Id,
}

impl Items {
    /// Adds a crate as the module `name` inside `parent`, and gives that module.
    pub fn add_package(
        &mut self,
        parent: Id,
        name: &str,
        package: &Package,
        externs: &[(&str, String)],
    ) -> Result<Id, String> {
        let text = package.read("src/lib.rs")?;
        let module = self.add_crate(parent, name, &text, Some(package), externs)?;
        self.crates.push((module, package.name.clone()));
        Ok(module)
    }

    /// Adds a crate whose modules are all in `text`, as the module `name`.
    pub fn add_text(
        &mut self,
        name: &str,
        text: &str,
        externs: &[(&str, String)],
    ) -> Result<(), String> {
        self.add_crate(ROOT, name, text, None, externs).map(drop)
    }

    fn add_crate(
        &mut self,
        parent: Id,
        name: &str,
        text: &str,
        package: Option<&Package>,
        externs: &[(&str, String)],
    ) -> Result<Id, String> {
        let rewrite = Rewrite {
            module: match parent {
                ROOT => format!("crate::{name}"),
                _ => format!("crate::{}::{name}", self.list[parent].name),
            },
            externs,
            features: package.map_or(&[], |package| &package.features),
            exported_macros: exported_macros(text),
        };
        let (ident, prelude) = (format_ident!("{name}"), format_ident!("{PRELUDE}"));
        let module = self.push(parent, name, parent == ROOT, Kind::Module, quote!(mod #ident {}));
        let prelude = self.push(module, PRELUDE, false, Kind::Module, quote!(pub mod #prelude {}));
        self.add_import(prelude, &parse_quote! { pub use std::iter::FromIterator; });
        let from = Crate { package, rewrite, prelude };
        self.add_all(module, from.parse(text)?, &from, "src".into())?;
        Ok(module)
    }

    /// Adds `items` to `module`, and recurses into inner modules, whose files are in `folder`.
    fn add_all(
        &mut self,
        module: Id,
        items: Vec<syn::Item>,
        from: &Crate<'_>,
        folder: PathBuf,
    ) -> Result<(), String> {
        for mut item in items.into_iter().filter(|item| !is_turned_off(attributes(item))) {
            match &mut item {
                syn::Item::Mod(inner) => {
                    let (vis, attrs, ident) = (&inner.vis, &inner.attrs, &inner.ident);
                    let code = quote!(#(#attrs)* #vis mod #ident {});
                    let id = self.push(module, ident, is_public(vis), Kind::Module, code);
                    let root = from.rewrite.module.split("::").map(|name| format_ident!("{name}"));
                    let prelude = format_ident!("{PRELUDE}");
                    self.add_import(id, &parse_quote!(use #(#root::)* #prelude::*;));
                    let folder = folder.join(ident.to_string());
                    let content = match inner.content.take() {
                        Some((_, content)) => content,
                        None => from.parse(&from.read_module(&folder)?)?,
                    };
                    self.add_all(id, content, from, folder)?;
                }
                syn::Item::Use(import) => self.add_import(module, import),
                _ => self.add_definition(module, item, from),
            }
        }
        Ok(())
    }

    fn add_import(&mut self, module: Id, import: &syn::ItemUse) {
        let (attrs, vis) = (&import.attrs, &import.vis);
        for (path, name) in leaves(&import.tree) {
            let segments = path.iter().map(|segment| format_ident!("{segment}"));
            let end = match &*name {
                GLOB => quote!(::*),
                _ if path.last() == Some(&name) => quote!(),
                _ => {
                    let alias = format_ident!("{name}");
                    quote!(as #alias)
                }
            };
            let code = quote!(#(#attrs)* #vis use #(#segments)::* #end;);
            self.push(module, name, is_public(vis), Kind::Import(path), code);
        }
    }

    fn add_definition(&mut self, module: Id, item: syn::Item, from: &Crate<'_>) {
        let (name, vis, kind) = match item {
            syn::Item::Struct(ref it) => (&it.ident, &it.vis, Kind::Type),
            syn::Item::Enum(ref it) => (&it.ident, &it.vis, Kind::Type),
            syn::Item::Type(ref it) => (&it.ident, &it.vis, Kind::Alias(paths_in(&it.ty))),
            syn::Item::Fn(ref it) => (&it.sig.ident, &it.vis, Kind::Value),
            syn::Item::Const(ref it) => (&it.ident, &it.vis, Kind::Value),
            syn::Item::Static(ref it) => (&it.ident, &it.vis, Kind::Value),
            syn::Item::Trait(it) => return self.add_trait(module, it),
            syn::Item::Impl(it) => return self.add_impl(module, it),
            syn::Item::Macro(it) => return self.add_macro(module, it, from),
            // The only other kind of item in these crates is `extern crate`, which is not needed.
            _ => return,
        };
        self.push(module, name.clone(), is_public(vis), kind, item);
    }

    fn add_trait(&mut self, module: Id, mut item: syn::ItemTrait) {
        let parts = take(&mut item.items);
        let id = self.push(module, item.ident.clone(), is_public(&item.vis), Kind::Trait, item);
        for part in parts {
            match part {
                TraitItem::Fn(method) if is_turned_off(&method.attrs) => continue,
                TraitItem::Fn(method) => {
                    let kind = if method.default.is_some() { Kind::Method } else { Kind::Required };
                    self.push(id, method.sig.ident.clone(), true, kind, method)
                }
                _ => self.push(id, "", true, Kind::Required, part),
            };
        }
    }

    fn add_impl(&mut self, module: Id, mut item: syn::ItemImpl) {
        let mut header = paths_in(&item.self_ty);
        // Keep a trait `impl` whole: its methods can run without being named, as `+` calls `add`.
        if let Some((of_trait, _)) = &item.trait_ {
            header.extend(paths_in(of_trait));
            self.push(module, "", false, Kind::TraitImpl(header), item);
            return;
        }
        let parts = take(&mut item.items);
        let id = self.push(module, "", false, Kind::InherentImpl(header), item);
        for part in parts {
            match &part {
                ImplItem::Fn(it) => self.push(id, it.sig.ident.clone(), true, Kind::Method, part),
                ImplItem::Const(it) => self.push(id, it.ident.clone(), true, Kind::Method, part),
                _ => self.push(id, "", true, Kind::Required, part),
            };
        }
    }

    fn add_macro(&mut self, module: Id, mut item: syn::ItemMacro, from: &Crate<'_>) {
        let Some(name) = item.ident.clone() else {
            let mut header = paths_in(&item.mac.tokens);
            for id in self.named(&item.mac.path.to_token_stream().to_string()) {
                if let Kind::Macro(written) = &self.list[id].kind {
                    header.extend_from_slice(written);
                }
            }
            self.push(module, "", false, Kind::TraitImpl(header), item);
            return;
        };
        let kind = Kind::Macro(impl_headers(item.mac.tokens.clone()));
        if !item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export")) {
            self.push(module, name, false, kind, item);
            return;
        }
        // `#[macro_export]` puts a macro at the paste's root, where the user's
        // `use proconio::input` would define `input` twice. So rename the macro, and re-export it
        // under its own name.
        let unique = format_ident!("{}_{name}_macro", self.list[module].name);
        item.ident = Some(unique.clone());
        item.mac.tokens = allow_unused_mut(item.mac.tokens);
        self.push(module, &name, true, kind, quote!(#item pub use #unique as #name;));
        self.add_import(from.prelude, &parse_quote!(pub use super::#name;));
    }
}

impl Crate<'_> {
    fn parse(&self, text: &str) -> Result<Vec<syn::Item>, String> {
        let file = self.rewrite.file(text);
        file.map(|file| file.items).map_err(|error| format!("{}: {error}", self.rewrite.module))
    }

    /// Reads a module's file. For the `folder` `src/a`, that is `src/a.rs` or `src/a/mod.rs`.
    fn read_module(&self, folder: &std::path::Path) -> Result<String, String> {
        let package = self.package.ok_or("a helper has a module in another file")?;
        package.read(folder.with_extension("rs")).or_else(|_| package.read(folder.join("mod.rs")))
    }
}

/// Flattens a `use` into each import's path and name: `a::{b, c as d}` gives `(a::b, b)` and
/// `(a::c, d)`.
pub(super) fn leaves(tree: &UseTree) -> Vec<(Path, String)> {
    let leaf = |ident: &Ident, name: &Ident| vec![(vec![ident.to_string()], name.to_string())];
    match tree {
        UseTree::Name(it) => leaf(&it.ident, &it.ident),
        UseTree::Rename(it) => leaf(&it.ident, &it.rename),
        UseTree::Glob(_) => vec![(Vec::new(), GLOB.to_owned())],
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
        UseTree::Path(it) => {
            let first = it.ident.to_string();
            let below = |(mut path, name): (Path, String)| {
                path.retain(|segment| segment != "self");
                path.insert(0, first.clone());
                (path, if name == "self" { first.clone() } else { name })
            };
            leaves(&it.tree).into_iter().map(below).collect()
        }
    }
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn attributes(item: &syn::Item) -> &[syn::Attribute] {
    match item {
        syn::Item::Const(it) => &it.attrs,
        syn::Item::Enum(it) => &it.attrs,
        syn::Item::Fn(it) => &it.attrs,
        syn::Item::Impl(it) => &it.attrs,
        syn::Item::Macro(it) => &it.attrs,
        syn::Item::Mod(it) => &it.attrs,
        syn::Item::Static(it) => &it.attrs,
        syn::Item::Struct(it) => &it.attrs,
        syn::Item::Trait(it) => &it.attrs,
        syn::Item::Type(it) => &it.attrs,
        syn::Item::Use(it) => &it.attrs,
        _ => &[],
    }
}
