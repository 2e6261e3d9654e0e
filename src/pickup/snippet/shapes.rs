//! Regular expressions for reading a test case copied from the site or from code, such as
//! `[[1,1,5,7]], 1, 1, 4, 7`. They match its list of rectangles, its numbers and the text between.

use regex::Regex;
use std::sync::LazyLock;

/// Named sub-patterns that are substituted into the patterns below. Each may use the ones after it.
const PIECES: [(&str, &str); 6] = [
    // The text between two numbers, with at most one `,`, `;` or `|`. Two would mean an empty cell.
    ("GAP", r#"(SPACE|["'`)\]}])*[,;|]?(SPACE|["'`(\[{])*"#),
    // Whitespace, or a code comment without digits. A number in a comment might be a coordinate.
    ("SPACE", r"\s|(#|//)[^0-9\n]*\n|/\*[^0-9]*?\*/"),
    // What may stand between the brackets of a nested list in source code: whitespace, commas,
    // comments, Java's `new int[]` or Rust's `vec!`.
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
    // The start of an input of bare numbers: the count of rectangles, then `x1 y1 x2 y2`.
    PLAIN_FORM = r"NUM([\s,;]+NUM){4}";
    COMMENT = r"^.*(\n\s*(#|//).*)*";
    // A code comment. `//` may also be Python's floor division, so it counts only at the start of a
    // line, after a `;`, or before text such as `// itemX = 7` or `// two words`.
    REMARK = r"(?m)#.*|(^|;)[ \t]*//.*|//[ \t]*NAME([ \t]*[=:]|[ \t]+[[:word:][[:^ascii:]--\s]]).*|/\*.*?\*/";

    LIST_START = r"[\[{]FILLER(#|//)?\s*[\[{]FILLER-?[0-9]|[\[{(]FILLER\(\s*NUM(,\s*NUM){3}";
    RECTANGLE = r"^FILLER[\[{(]((SPACE|,)*NUM){4}(SPACE|,)*[\]})]";
    LIST_END = r"^FILLER[\]})]";

    // After the list of rectangles come runs of numbers. A run's *lead* is the text before it,
    // which may name its numbers, as `itemX = ` does.
    LEAD = "^(NAME|SPACE|[^0-9#/])*";
    RUN = "^NUM(GAP\\s*NUM){0,5}";
    // A lead (the text before a run of numbers) that has only punctuation and no name.
    BARE = r"^GAP([=:→]|->)?[\s(\[]*$";
    EMPTY_CELL = r#"^[\s"]*([,;|][\s"]*){2,}$"#;
    // Text before the coordinates that opens a call and names the rectangles: `solution(r, `.
    CALL = r"\(\s*NAME\s*,[\s(\[]*$";
    AFTER_NAME = r#"^["'`*)\]]*\s*(:?\s*TYPE)?\s*([=:,|〉→]|:=|->|=>|:\*\*)?(\s|TYPE|["'`(\[{])*$"#;
    // The text that may follow a coordinate. Anything else may be an operator, as in `4 + 1`.
    AFTER_RUN = r#"^(\.[ \t]*\n|\.$|[\s--\n]*($|[\n,;|:=→(\])}"'`#0-9]|NAME|->|/[/*]|\*/))"#;
    OPERATOR = r"^[ \t]*((if|and|or)\s|//\s*NUM\s*\))";
}
