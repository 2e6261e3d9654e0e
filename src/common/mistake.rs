//! The traits through which the judge matches a learner's wrong answers to known mistakes, and the
//! macro that declares a problem's list of those mistakes.

use crate::common::locale::Locale;
use std::fmt::Debug;
use std::hash::Hash;

/// The answers that a program with a given set of mistakes prints for one input. `None` means that
/// the program is *stuck*: the mistakes leave no answer, and a real program may hang, crash or
/// print anything.
pub(crate) type Prediction = Option<Vec<i64>>;

/// A problem's list of mistakes, with their names and advice. [`catalogue!`] implements this.
pub(crate) trait Described: Copy + Debug + Eq + Hash + Send + Sync {
    /// Every mistake with each value of its parameter, such as each wrong stair capacity. If two
    /// explain a program's answers equally well, the report names the earlier.
    const ALL: fn() -> Vec<Self>;
    const NAME: fn(Self) -> &'static str;

    /// What to tell a learner who made this mistake: the symptom, then the fix. The Korean text
    /// starts with a title. We see only the program's answers, so a cause in its code is given as a
    /// guess.
    fn advice(self, locale: Locale) -> String;
}

/// A way to get a problem wrong. Each problem's `mistakes` module implements this.
pub(crate) trait KnownMistake: Described {
    type Case;

    /// Whether `self` and `other` count as the same mistake, because one fix cures both. For
    /// example, always going clockwise is like always going anticlockwise.
    fn is_like(self, other: Self) -> bool;

    /// Whether `self` and `other` are incompatible, so the diagnosis never suspects both at once.
    /// Callers check both orders, so each pair needs to be listed only once.
    fn excludes(self, _other: Self) -> bool {
        false
    }

    /// Whether a real program may still print a number on an input where simulating this mistake
    /// gives no answer, for example because a person never arrives.
    fn may_answer_when_stuck(self) -> bool {
        true
    }

    /// Bugs that reports never name, but whose answers are close to a known mistake's, such as an
    /// array of a slightly different size. A mistake is reported only if none of these explains the
    /// program's answers better.
    fn neighbours() -> Vec<Vec<Self>>;

    /// What a program with `mistakes` does on one legal input.
    fn predict(cases: &[Self::Case], mistakes: &[Self]) -> Prediction;

    /// Describes where a run with all of `mistakes` first differs from the correct run, or gives
    /// `None` if there is no difference that can be described.
    fn first_difference(cases: &[Self::Case], mistakes: &[Self], locale: Locale) -> Option<String>;
}

/// A change to a failing test case, such as swapping x and y. If the program passes the changed
/// case, the change hints at the bug.
pub(crate) struct Transform<P> {
    /// Makes the changed case, which need not be legal.
    pub apply: fn(&P) -> P,
    /// Whether `apply` preserves the correct answer, as swapping x and y does. If so, one case that
    /// fails before `apply` and passes after it can be enough to show `advice`.
    pub keeps_answer: bool,
    /// The hint for a learner whose program passes the case after `apply`. It has two lines: how
    /// the input was altered ("It is right when x and y change places"), and what to check.
    pub advice: fn(Locale) -> String,
}

/// A limit that a buggy program wrongly assumes, such as "no path is longer than 2N": a constant,
/// or a formula in the grid's side N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cap {
    Fixed(i32),
    TimesN(i32),
    NSquared,
}

impl Cap {
    /// The wrong limits to try: N, 2N, ..., 5N and N * N, then the constants in `fixed`.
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
/// A row holds, in order: the variant; its parameter and the values to try (its *forms*), if any,
/// as in `AnswerCapped(cap: i32) in [50, 100]`; its name in reports; an optional `let` for a value
/// that the advice interpolates; and the advice in English and Korean. The variants after
/// `@unnamed` are never reported, and serve only [`KnownMistake::neighbours`].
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
        /// A way to get the problem's rules wrong. Some have a parameter, such as a wrong limit.
        /// Each value of it gives one *form* of the mistake, and [`Mistake::all`] lists them.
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
            /// Every mistake with each value of its parameter, the common mistakes first.
            pub fn all() -> Vec<Mistake> {
                [$($crate::common::mistake::catalogue!(@forms $variant $(, $forms)?)),*].concat()
            }

            /// The mistake's name in reports, in lower case with hyphens, such as `step-order`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Mistake::$variant { .. } => $name,)*
                    $(Mistake::$unnamed { .. } => "unnamed",)*
                }
            }
        }

        impl $crate::common::mistake::Described for Mistake {
            const ALL: fn() -> Vec<Mistake> = Mistake::all;
            const NAME: fn(Mistake) -> &'static str = Mistake::name;

            fn advice(self, $locale: $crate::common::locale::Locale) -> String {
                match self {
                    $(Mistake::$variant $(($form))? => {
                        $(let _ = $form;)?
                        $(let $word = $value;)?
                        $crate::common::locale::say!($locale, $english, $korean)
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
