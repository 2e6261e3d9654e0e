//! What the diagnosis needs to know about a problem's mistakes, and the table that describes them.

use crate::locale::Locale;
use std::fmt::Debug;
use std::hash::Hash;

/// The answers of a program with some mistakes. `None` means that it is *stuck*: the mistakes leave no
/// answer, and a real program may hang, crash or print anything.
pub(crate) type Prediction = Option<Vec<i64>>;

/// A problem's list of mistakes, with their names and advice. [`catalogue!`] implements this.
pub(crate) trait Described: Copy + Debug + Eq + Hash + Send + Sync {
    /// Every mistake in each of its forms. If two fit the answers equally well, the earlier is named.
    const ALL: fn() -> Vec<Self>;
    const NAME: fn(Self) -> &'static str;

    /// What goes wrong, and what to do. In Korean, a title comes first. The diagnosis sees only answers,
    /// so a cause in the code is given as a possible one.
    fn advice(self, locale: Locale) -> String;
}

/// A way to get a problem wrong. Each problem's `mistakes` module implements this.
pub(crate) trait KnownMistake: Described {
    type Case;

    /// Whether `self` and `other` are forms of one mistake that take the same fix.
    fn is_like(self, other: Self) -> bool;

    /// Whether `self` and `other` cannot both show in one program. Callers ask in both orders, so a
    /// pair need be listed only once.
    fn excludes(self, _other: Self) -> bool {
        false
    }

    /// Whether a program that is stuck because of this mistake may still print a number.
    fn may_answer_when_stuck(self) -> bool {
        true
    }

    /// Unnamed bugs whose answers are close to those of a named mistake. The diagnosis rules them out
    /// before it gives the name.
    fn neighbours() -> Vec<Vec<Self>>;

    /// What a program with `mistakes` does on one legal input.
    fn predict(cases: &[Self::Case], mistakes: &[Self]) -> Prediction;

    /// Where a run with all of `mistakes` first leaves the right run, if that can be said.
    fn first_difference(cases: &[Self::Case], mistakes: &[Self], locale: Locale) -> Option<String>;
}

/// A change to a failing case. If the program is right on the changed case, the change hints at the bug.
pub(crate) struct Transform<P> {
    /// Makes the changed case, which need not be legal.
    pub apply: fn(&P) -> P,
    /// Whether the right answer stays the same, so that a single pair of inputs shows a fault.
    pub keeps_answer: bool,
    /// What was changed, and on a second line what to check.
    pub advice: fn(Locale) -> String,
}

/// An upper bound that a program assumes: a constant, or a formula in the grid's side N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cap {
    Fixed(i32),
    TimesN(i32),
    NSquared,
}

impl Cap {
    /// The formulas that people use, and the fixed values in `fixed`.
    pub fn all(fixed: impl IntoIterator<Item = i32>) -> impl Iterator<Item = Cap> {
        (1..=5).map(Cap::TimesN).chain([Cap::NSquared]).chain(fixed.into_iter().map(Cap::Fixed))
    }

    pub fn value(self, size: i32) -> i32 {
        match self {
            Cap::Fixed(value) => value,
            Cap::TimesN(factor) => factor * size,
            Cap::NSquared => size * size,
        }
    }

    pub fn formula(self) -> String {
        match self {
            Cap::Fixed(value) => value.to_string(),
            Cap::TimesN(1) => "N".to_owned(),
            Cap::TimesN(factor) => format!("{factor}N"),
            Cap::NSquared => "N * N".to_owned(),
        }
    }
}

/// Makes a problem's `Mistake` enum, with its rustdoc, its names and its advice, from one table.
///
/// A row has the variant; its forms, if it has several; its name; a word for the advice, if that
/// depends on the form; and the advice in both languages. The `unnamed` variants are for
/// [`KnownMistake::neighbours`].
macro_rules! catalogue {
    (
        $locale:ident;
        $(
            $variant:ident $(($form:ident: $kind:ty) in $forms:expr)? => $name:literal,
            $(let $word:ident = $value:expr;)?
            $english:literal, $korean:literal;
        )*
        @unnamed $($(#[$about:meta])* $unnamed:ident $(($($field:ty),+))?,)*
    ) => {
        /// A way to get the rules wrong. Some come in several forms, which [`Mistake::all`] lists.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(private_interfaces, reason = "the forms of a mistake are free to change")]
        pub enum Mistake {
            $(
                #[doc = concat!("`", $name, "`: ", $english)]
                $(#[doc = concat!("Its forms differ in `", stringify!($form), "`.")] #[non_exhaustive])?
                $variant $(($kind))?,
            )*
            $($(#[$about])* #[doc(hidden)] #[non_exhaustive] $unnamed $(($($field),+))?,)*
        }

        impl Mistake {
            /// Every mistake in each of its forms, the common ones first.
            pub fn all() -> Vec<Mistake> {
                [$($crate::mistake::catalogue!(@forms $variant $(, $forms)?)),*].concat()
            }

            /// The name that a report gives it, in lower case with hyphens.
            pub fn name(self) -> &'static str {
                match self {
                    $(Mistake::$variant { .. } => $name,)*
                    $(Mistake::$unnamed { .. } => "unnamed",)*
                }
            }
        }

        impl $crate::mistake::Described for Mistake {
            const ALL: fn() -> Vec<Mistake> = Mistake::all;
            const NAME: fn(Mistake) -> &'static str = Mistake::name;

            fn advice(self, $locale: $crate::locale::Locale) -> String {
                match self {
                    $(Mistake::$variant $(($form))? => {
                        $(let _ = $form;)?
                        $(let $word = $value;)?
                        $crate::locale::say!($locale, $english, $korean)
                    })*
                    $(Mistake::$unnamed { .. } => String::new(),)*
                }
            }
        }
    };
    (@forms $variant:ident) => { vec![Mistake::$variant] };
    (@forms $variant:ident, $forms:expr) => {
        $forms.into_iter().map(Mistake::$variant).collect::<Vec<Mistake>>()
    };
}

pub(crate) use catalogue;
