//! What the three problems and the tools share. It uses only the helpers.

pub(crate) mod direction;
pub(crate) mod error;
pub(crate) mod generate;
pub(crate) mod locale;
pub(crate) mod mistake;
pub(crate) mod problem;
pub(crate) mod site;
pub(crate) mod text;
