//! The C++ toolchain.

use super::redirect::Redirect;
use super::toolchain::Toolchain;
use super::tools::ToolSpec;
use super::{c, native};
use crate::tools::judge::source::Source;
use std::ops::Range;

pub(super) const TOOLCHAIN: Toolchain = Toolchain {
    tool: ToolSpec {
        title: "g++",
        variable: Some("CXX"),
        programs: &["g++", "clang++", "c++"],
        ..native::GCC
    },
    copy: |_| "attempt.cpp".to_owned(),
    not_code: &[r#"\bR"\w*\((?s:.*?)\)\w*""#, native::NOT_CODE[0], native::NOT_CODE[1]],
    trivial: |source| {
        // MinGW 8.1 cannot compile its own <bits/stdc++.h> (mingw-w64 bug 737). If the learner uses
        // that header, include it in our tiny test program, so the compiler gets the blame.
        let header = if source.has(r"bits/stdc\+\+") { "bits/stdc++.h" } else { "iostream" };
        format!("#include <{header}>\n{TRIVIAL}")
    },
    build: |dir| {
        let include =
            |name: &str| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        dir.write("include/bits/stdc++.h", &HEADERS.split(' ').map(include).collect::<String>())?;
        dir.write("driver.cpp", include_str!("cpp/driver.cpp"))?;
        native::build(dir, if native::is_clang(dir) { &FOR_CLANG } else { &[] })
    },
    redirect: Some(Redirect {
        opens_file: r"(\bfreopen|\bfopen|\b[io]?fstream(\s+\w+)?|\w+\.open)\s*\(",
        writes: |source, call| is_ofstream(source, &call) || native::has_write_mode(source, call),
        ..native::REDIRECT
    }),
    ..c::TOOLCHAIN
};

/// Whether `call` makes an `ofstream`, or is the `open` of a variable last declared as one.
fn is_ofstream(source: &Source, call: &Range<usize>) -> bool {
    let mut start = Some(call.start);
    if let Some((variable, _)) = source.code[call.clone()].split_once('.') {
        let declared = source.find(&format!(r"\b[io]?fstream[\s&]+(\w+\s*,\s*)*{variable}\b"));
        start = declared.iter().map(|place| place.start).rfind(|&start| start < call.start);
    }
    start.is_some_and(|start| source.code[start..].starts_with("ofstream"))
}

/// The program that tests the compiler. It uses a structured binding, because some old compilers
/// accept the flag for C++17 but lack its syntax.
const TRIVIAL: &str = "#include <vector>\n\
    int solution(std::vector<std::vector<int>>, int, int, int, int) { return 0; }\n\
    int main() { std::cout << 0;\n#if __cplusplus > 201402L\n\
    int pair[2] = {}; auto [a, b] = pair;\n#endif\n}";

/// The standard headers up to C++17, from which our fallback `<bits/stdc++.h>` is made. The sites'
/// GCC has that header, and Apple's compiler does not.
const HEADERS: &str = "algorithm any array atomic bitset cassert cctype cerrno cfenv cfloat charconv \
    chrono cinttypes climits clocale cmath codecvt complex condition_variable csetjmp csignal cstdarg \
    cstddef cstdint cstdio cstdlib cstring ctime cuchar cwchar cwctype deque exception filesystem \
    forward_list fstream functional future initializer_list iomanip ios iosfwd iostream istream \
    iterator limits list locale map memory memory_resource mutex new numeric optional ostream queue \
    random ratio regex scoped_allocator set shared_mutex sstream stack stdexcept streambuf string \
    string_view system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set \
    utility valarray variant vector";

/// Flags that make clang accept what GCC accepts.
const FOR_CLANG: [&str; 11] = [
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-non-pod-varargs",
    "-Wno-address-of-temporary",
    "-Wno-error=return-type",
    // libc++ drops `random_shuffle` and the like in C++17, and GCC's library keeps them.
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
];
