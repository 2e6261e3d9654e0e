//! The shapes that are understood, as regular expressions.

use regex::Regex;
use std::sync::LazyLock;

/// Pieces that the patterns share. Each may use those below it.
const PIECES: [(&str, &str); 6] = [
    // At most one separator between two numbers. A second would mean an empty cell.
    ("GAP", r#"(SPACE|["'`)\]}])*[,;|]?(SPACE|["'`(\[{])*"#),
    // A remark among the coordinates must have no number, which might belong to the case.
    ("SPACE", r"\s|(#|//)[^0-9\n]*\n|/\*[^0-9]*?\*/"),
    ("FILLER", r"([\s,!]|new|int|vec|\[\]|(#|//)[^\[{\n]*\n|/\*[^\[{]*?\*/)*"),
    ("TYPE", r"(new|[iI]nt|i32|long|number|vec!?|List|Point|position|위치|좌표|\[\])"),
    ("NAME", "[A-Za-z_가-힣][0-9A-Za-z_가-힣]*"),
    ("NUM", r"(?-u:\b)[0-9]+(?-u:\b)"),
];

macro_rules! shapes {
    ($($name:ident = $pattern:literal;)*) => {$(
        pub(super) static $name: LazyLock<Regex> = LazyLock::new(|| {
            let expand = |text: String, (name, piece): (&str, &str)| text.replace(name, piece);
            let pattern = PIECES.into_iter().fold($pattern.to_owned(), expand);
            Regex::new(&pattern).expect("the pattern is valid")
        });
    )*};
}

shapes! {
    WORD = "NAME";
    TYPE_WORD = "^TYPE$";
    PLAIN_FORM = r"NUM([\s,;]+NUM){4}";
    COMMENT = r"^.*(\n\s*(#|//).*)*";
    // After a number, `//` may be Python's division, so there it needs a `;` before it or words.
    REMARK = r"(?m)#.*|(^|;)[ \t]*//.*|//[ \t]*NAME([ \t]*[=:]|[ \t]+[[:word:][[:^ascii:]--\s]]).*|/\*.*?\*/";

    LIST_START = r"[\[{]FILLER(#|//)?\s*[\[{]FILLER-?[0-9]|[\[{(]FILLER\(\s*NUM(,\s*NUM){3}";
    RECTANGLE = r"^FILLER[\[{(]((SPACE|,)*NUM){4}(SPACE|,)*[\]})]";
    LIST_END = r"^FILLER[\]})]";

    // After the list come runs of numbers. What leads up to a run says what they are.
    LEAD = "^(NAME|SPACE|[^0-9#/])*";
    RUN = "^NUM(GAP\\s*NUM){0,5}";
    BARE = r"^GAP([=:→]|->)?[\s(\[]*$";
    EMPTY_CELL = r#"^[\s"]*([,;|][\s"]*){2,}$"#;
    CALL = r"\(\s*NAME\s*,[\s(\[]*$";
    AFTER_NAME = r#"^["'`*)\]]*\s*(:?\s*TYPE)?\s*([=:,|〉→]|:=|->|=>|:\*\*)?(\s|TYPE|["'`(\[{])*$"#;
    // Anything else after a coordinate may be an operator.
    AFTER_RUN = r#"^(\.[ \t]*\n|\.$|[\s--\n]*($|[\n,;|:=→(\])}"'`#0-9]|NAME|->|/[/*]|\*/))"#;
    OPERATOR = r"^[ \t]*((if|and|or)\s|//\s*NUM\s*\))";
}
