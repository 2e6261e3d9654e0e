//! Code that the three problems and the tools share. It imports neither a problem nor a tool.

pub(crate) mod direction;
pub(crate) mod error;
pub(crate) mod generate;
pub(crate) mod locale;
pub(crate) mod mistake;
pub(crate) mod problem;
pub(crate) mod site;
pub(crate) mod text;
