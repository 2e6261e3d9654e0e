//! Evaluates a `cfg` condition as a judge's optimised build would.

use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Meta, MetaList, Token};

/// The `cfg` name that Codeforces sets, with `--cfg ONLINE_JUDGE`.
pub(super) const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

/// The comma-separated arguments of `cfg_attr(..)`, `any(..)` and the like.
pub(super) fn arguments(list: &MetaList) -> Option<Vec<Meta>> {
    let parsed = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    Some(parsed.ok()?.into_iter().collect())
}

/// Whether `condition` holds with these Cargo `features`. `None` if it cannot be decided here, as
/// for `unix`, which depends on the judge's machine.
pub(super) fn holds(condition: &Meta, features: &[String]) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    match (&*name, condition) {
        (ONLINE_JUDGE, _) => Some(true),
        ("test" | "doc" | "debug_assertions", _) => Some(false),
        ("feature", Meta::NameValue(pair)) => {
            let quoted = pair.value.to_token_stream().to_string();
            Some(features.iter().any(|feature| feature == quoted.trim_matches('"')))
        }
        ("all" | "any" | "not", Meta::List(list)) => {
            let parts = arguments(list)?;
            let values: Vec<bool> =
                parts.iter().map(|part| holds(part, features)).collect::<Option<_>>()?;
            Some(match &*name {
                "all" => !values.contains(&false),
                "any" => values.contains(&true),
                _ => !values.contains(&true),
            })
        }
        _ => None,
    }
}
