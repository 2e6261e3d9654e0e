//! The everyday part of proconio, on `std` and Rust 1.65, for a judge that has no crates.

pub static STDIN: std::sync::Mutex<source::Line> =
    std::sync::Mutex::new(source::Line { text: String::new(), start: 0 });

pub fn is_stdin_empty() -> bool {
    !STDIN.lock().unwrap().has_token()
}

// In both macros, a type of several tokens is matched as a `ty` and passed on, as one `tt`.
macro_rules! input {
    () => {};
    (@[$($name:tt)+] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)+ = $crate::proconio::read_value!($kind);
        $crate::proconio::input!($($($rest)*)?);
    };
    (@$name:tt $kind:ty $(, $($rest:tt)*)?) => { $crate::proconio::input!(@$name $kind $(, $($rest)*)?); };
    (mut $name:tt: $($rest:tt)+) => { $crate::proconio::input!(@[mut $name] $($rest)+); };
    ($name:tt: $($rest:tt)+) => { $crate::proconio::input!(@[$name] $($rest)+); };
}
pub(crate) use input;

macro_rules! read_value {
    (@$line:tt [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::proconio::read_value!(@$line $kind)).collect::<Vec<_>>()
    };
    (@$line:tt [$kind:ty; $len:expr]) => { $crate::proconio::read_value!(@$line [$kind; $len]) };
    (@$line:tt [$($kind:tt)+]) => {
        $crate::proconio::read_value!(@$line [$($kind)+; $crate::proconio::read_value!(@$line usize)])
    };
    (@$line:tt ($($kind:tt),+ $(,)?)) => { ($($crate::proconio::read_value!(@$line $kind),)+) };
    (@$line:tt ($($kind:ty),+ $(,)?)) => { $crate::proconio::read_value!(@$line ($($kind),+)) };
    (@$line:tt $kind:ty) => { <$kind as $crate::proconio::source::Readable>::read(&mut *$line) };
    (@$($other:tt)*) => { compile_error!("the stand-in for proconio cannot read this type") };
    ($($kind:tt)+) => {{
        let mut line = $crate::proconio::STDIN.lock().unwrap();
        $crate::proconio::read_value!(@line $($kind)+)
    }};
}
pub(crate) use read_value;

pub mod source {
    use std::io::{BufRead, Empty};

    pub trait Source<R: BufRead> {
        fn next_token_unwrap(&mut self) -> &str;
    }

    pub trait Readable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }

    impl<T: std::str::FromStr> Readable for T {
        type Output = T;
        #[track_caller]
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            let token = source.next_token_unwrap();
            let Ok(value) = token.parse() else { panic!("cannot parse `{}`", token) };
            value
        }
    }

    /// The latest line of stdin. None is read before it is needed, so an interactive judge works.
    pub struct Line {
        pub text: String,
        pub start: usize,
    }

    impl Line {
        pub fn has_token(&mut self) -> bool {
            while self.text[self.start..].trim_start().is_empty() {
                self.text.clear();
                self.start = 0;
                if std::io::stdin().read_line(&mut self.text).expect("UTF-8 input") == 0 {
                    return false;
                }
            }
            true
        }
    }

    impl Source<Empty> for Line {
        #[track_caller]
        fn next_token_unwrap(&mut self) -> &str {
            assert!(self.has_token(), "the input has ended");
            let rest = self.text[self.start..].trim_start();
            let token = &rest[..rest.find(char::is_whitespace).unwrap_or(rest.len())];
            self.start = self.text.len() - rest.len() + token.len();
            token
        }
    }
}

pub mod marker {
    macro_rules! marker {
        ($name:ident: $raw:ty => $output:ty, $convert:expr) => {
            pub enum $name {}
            impl super::source::Readable for $name {
                type Output = $output;
                fn read<R: std::io::BufRead, S: super::source::Source<R>>(from: &mut S) -> $output {
                    $convert(<$raw as super::source::Readable>::read(from))
                }
            }
        };
    }
    marker!(Chars: String => Vec<char>, |text: String| text.chars().collect());
    marker!(Bytes: String => Vec<u8>, String::into_bytes);
    marker!(Usize1: usize => usize, |number: usize| number.checked_sub(1).expect("1 or more"));
    marker!(Isize1: isize => isize, |number: isize| number - 1);
}
