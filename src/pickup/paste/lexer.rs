//! Cuts pasted source code into numbers, words and marks. Unlike in the plain form, no spaces need
//! stand between them.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Anything that starts like a number, so that `3.5` is refused and not read as two.
    Number,
    /// A name, with any digits in it.
    Word,
    Open,
    Close,
    Mark,
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// Whether it stands after `#` or `//` on its line, or between `/*` and `*/`.
    pub is_comment: bool,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    rest: &'a str,
    line: usize,
    /// Whether a number or a name ends right before `rest`, which makes a `-` a subtraction.
    follows_operand: bool,
    /// The text that will end the comment that is open.
    comment_end: Option<&'static str>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { rest: text, line: 1, follows_operand: false, comment_end: None }
    }

    /// Takes the next piece's text. `None` as its kind stands for a space or a comment's mark.
    fn cut(&mut self) -> Option<(Option<Kind>, &'a str)> {
        let rest = self.rest;
        let first = rest.chars().next()?;
        let is_name = |c: char| c.is_alphanumeric() || c == '_';
        let run = |from: usize, goes_on: &dyn Fn(char) -> bool| -> usize {
            rest[from..].find(|c| !goes_on(c)).map_or(rest.len(), |length| from + length)
        };
        let is_sign = "-−.".contains(first) && !self.follows_operand;
        let sign = if is_sign { first.len_utf8() } else { 0 };
        let (kind, length) = match first {
            _ if rest[sign..].starts_with(char::is_numeric) => {
                let number = &rest[..run(sign, &|c| is_name(c) || c == '.')];
                (Some(Kind::Number), number.trim_end_matches('.').len())
            }
            _ if is_name(first) => (Some(Kind::Word), run(0, &is_name)),
            _ if first.is_whitespace() || first == '#' => (None, first.len_utf8()),
            '/' | '*' if matches!(rest.get(..2), Some("//" | "/*" | "*/")) => (None, 2),
            '[' if rest.starts_with("[]") => (Some(Kind::Mark), 2),
            '[' | '{' => (Some(Kind::Open), 1),
            ']' | '}' => (Some(Kind::Close), 1),
            _ => (Some(Kind::Mark), first.len_utf8()),
        };
        self.rest = &rest[length..];
        self.follows_operand = matches!(kind, Some(Kind::Number | Kind::Word));
        Some((kind, &rest[..length]))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        loop {
            let (kind, text) = self.cut()?;
            if let Some(kind) = kind {
                let is_comment = self.comment_end.is_some();
                return Some(Piece { kind, text, line: self.line, is_comment });
            }
            self.line += usize::from(text == "\n");
            self.comment_end = match (self.comment_end, text) {
                (None, "#" | "//") => Some("\n"),
                (None, "/*") => Some("*/"),
                (end, _) => end.filter(|&end| end != text),
            };
        }
    }
}
