//! The regular expressions for the parts of a pasted case.

use regex::Regex;
use std::sync::LazyLock;

/// Named pieces that are substituted into the patterns. A piece may use the pieces listed after it.
const PIECES: [(&str, &str); 6] = [
    // At most one separator between two numbers. A second would mean an empty cell.
    ("GAP", r#"(SPACE|["'`)\]}])*[,;|]?(SPACE|["'`(\[{])*"#),
    // A remark among the coordinates must have no number, which might belong to the case.
    ("SPACE", r"\s|(#|//)[^0-9\n]*\n|/\*[^0-9]*?\*/"),
    // What may stand between the brackets of a nested list, in any language.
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
    // The start of an input in the plain form: `n` and a rectangle.
    PLAIN_FORM = r"NUM([\s,;]+NUM){4}";
    COMMENT = r"^.*(\n\s*(#|//).*)*";
    // After a number, `//` may be Python's division. It starts a remark only after a `;`, or before words.
    REMARK = r"(?m)#.*|(^|;)[ \t]*//.*|//[ \t]*NAME([ \t]*[=:]|[ \t]+[[:word:][[:^ascii:]--\s]]).*|/\*.*?\*/";

    LIST_START = r"[\[{]FILLER(#|//)?\s*[\[{]FILLER-?[0-9]|[\[{(]FILLER\(\s*NUM(,\s*NUM){3}";
    RECTANGLE = r"^FILLER[\[{(]((SPACE|,)*NUM){4}(SPACE|,)*[\]})]";
    LIST_END = r"^FILLER[\]})]";

    // After the list come runs of numbers. The lead, which is the text before a run, names its numbers.
    LEAD = "^(NAME|SPACE|[^0-9#/])*";
    RUN = "^NUM(GAP\\s*NUM){0,5}";
    // A lead with no name in it.
    BARE = r"^GAP([=:→]|->)?[\s(\[]*$";
    EMPTY_CELL = r#"^[\s"]*([,;|][\s"]*){2,}$"#;
    // A lead such as `solution(r, `.
    CALL = r"\(\s*NAME\s*,[\s(\[]*$";
    AFTER_NAME = r#"^["'`*)\]]*\s*(:?\s*TYPE)?\s*([=:,|〉→]|:=|->|=>|:\*\*)?(\s|TYPE|["'`(\[{])*$"#;
    // What may follow a coordinate. Anything else may be an operator.
    AFTER_RUN = r#"^(\.[ \t]*\n|\.$|[\s--\n]*($|[\n,;|:=→(\])}"'`#0-9]|NAME|->|/[/*]|\*/))"#;
    OPERATOR = r"^[ \t]*((if|and|or)\s|//\s*NUM\s*\))";
}
