//! Expands proconio's `#[fastout]`. One file cannot hold a procedural macro, so a paste gets the
//! code that the macro would generate.

use super::cfg;
use super::print::compact;
use crate::tools::cargo::Package;
use syn::visit::Visit;
use syn::{Attribute, Meta};

/// The code that `#[fastout]` puts before and after a function's body. Neither part has a line
/// break, so the user's line numbers do not change.
pub(super) struct Wrapper {
    pub before: String,
    pub after: String,
}

impl Wrapper {
    /// Extracts the code that `#[fastout]` puts around a function's body from proconio-derive's
    /// source. There it is a template in which `#block` stands for the body.
    pub fn read(derive: &Package) -> Result<Wrapper, String> {
        let file =
            syn::parse_file(&derive.read("src/fastout.rs")?).map_err(|why| why.to_string())?;
        let mut finder = TemplateFinder(None);
        finder.visit_file(&file);
        finder.0.ok_or("proconio-derive has no template for `#[fastout]`".to_owned())
    }
}

struct TemplateFinder(Option<Wrapper>);

impl Visit<'_> for TemplateFinder {
    fn visit_macro(&mut self, call: &syn::Macro) {
        if let Some((before, after)) = compact(call.tokens.clone()).split_once("#block") {
            self.0 = Some(Wrapper { before: before.to_owned(), after: after.to_owned() });
        }
    }
}

/// Whether `attribute` is `#[fastout]` in a judge's build, directly or through `cfg_attr`. `names`
/// are the names under which the file can refer to that macro.
pub(super) fn is_fastout(attribute: &Attribute, names: &[String]) -> bool {
    let is_named = |meta: &Meta| {
        meta.path().segments.last().is_some_and(|last| names.contains(&last.ident.to_string()))
    };
    match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg_attr") => match cfg::arguments(list).as_deref()
        {
            Some([condition, only]) => is_named(only) && cfg::holds(condition, &[]) == Some(true),
            _ => false,
        },
        meta => is_named(meta),
    }
}
