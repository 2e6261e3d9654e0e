//! Why nothing was run: the file's fault, or the set-up's.

use super::outputs::{message_line, section};
use super::site::changes;
use crate::judge::languages::{Hint, Rejection, Setup};
use crate::locale::{Locale, say};
use crate::problem::Problem;
use crate::site::{Foreign, Language};
use crate::text::{file_name, reason};
use itertools::Itertools;
use std::io;
use std::path::Path;

/// How many lines of a compiler's message are shown.
const SHOWN: usize = 24;
const WINGET: &str = "winget install BrechtSanders.WinLibs.POSIX.UCRT";

pub(super) fn rejection<P: Problem>(rejection: &Rejection, file: &str, locale: Locale) -> String {
    let (site, binary) = (P::SITE, P::BINARY);
    match rejection {
        Rejection::CompileError { message, hint, likely_causes } => {
            let title = say!(locale, "Compile error in {file}.", "Compile error: {file} 파일");
            let mut text = quoted(&title, message, SHOWN);
            text.extend(hint.as_ref().map(|hint| match hint {
                Hint::Clang => say!(locale, "That is what clang says. GCC may take code that clang does not.\n", "clang 컴파일러의 메시지입니다. GCC에서는 컴파일될 수도 있습니다.\n"),
                Hint::CppNamedC => say!(locale, "This looks like C++, but a .c file is built as C. Rename it to end in .cpp.\n", "C++ 코드 같은데, .c 파일은 C 언어로 빌드합니다. 파일 이름이 .cpp 확장자로 끝나게 하세요.\n"),
                Hint::NoCrates => say!(locale, "The file is built alone, as a paste is, with no crates and no other files.\nTo test it as it is, build it yourself, and give the program to --stress:\n  {binary} --stress -- target/release/NAME\n", "제출한 코드처럼 이 파일 하나만 빌드하므로 크레이트와 다른 파일은 쓸 수 없습니다.\n그대로 채점하려면 직접 빌드한 프로그램을 --stress 옵션에 주세요:\n  {binary} --stress -- target/release/이름\n"),
            }));
            text + &changes(
                &say!(locale, "To change:", "고칠 곳:"),
                site,
                file,
                likely_causes,
                locale,
            )
        }
        Rejection::Missing { entry, wanted } => say!(
            locale,
            "Missing {entry} in {file}.\n  It needs `{wanted}`.\n",
            "Missing {entry}: {file} 파일에 `{wanted}` 함수가 있어야 합니다.\n"
        ),
    }
}

fn quoted(title: &str, message: &str, most: usize) -> String {
    match &message.trim().lines().map(message_line).collect_vec()[..] {
        [] => format!("{title}\n"),
        lines => section(title, lines, 0, most),
    }
}

pub(crate) fn setup<P: Problem>(setup: &Setup, locale: Locale) -> String {
    let stress = |command: &str| {
        let binary = P::BINARY;
        let form = match P::SITE.calls_function {
            true => say!(
                locale,
                " It needs a `main` that reads the plain form (see --help).",
                " 기본 형식(--help 참고)을 읽는 `main` 함수가 있어야 합니다."
            ),
            false => String::new(),
        };
        say!(
            locale,
            "build it yourself, and test the program.{form}\n  {binary} --stress -- {command}",
            "직접 빌드한 프로그램을 테스트하세요.{form}\n  {binary} --stress -- {command}"
        )
    };
    match setup {
        Setup::Unreadable(path, error) => unreadable(path, error, locale),
        Setup::UnknownLanguage(path) => {
            let (name, known, stress) = (
                file_name(path),
                Language::extensions(),
                stress(&say!(locale, "PROGRAM", "프로그램")),
            );
            say!(
                locale,
                "cannot tell the language of `{name}`: name it with one of {known}.\nOr {stress}",
                "`{name}` 파일의 언어를 알 수 없습니다. 쓸 수 있는 확장자: {known}\n또는 {stress}"
            )
        }
        Setup::Foreign(Foreign { title, command, .. }) => {
            let stress = stress(command);
            say!(
                locale,
                "--judge does not build {title}, so {stress}",
                "--judge 옵션은 {title} 코드를 빌드하지 못합니다. {stress}"
            )
        }
        Setup::OnlyVisualStudio => {
            let stress = stress("x64/Debug/Project1.exe");
            say!(
                locale,
                "--judge cannot use Visual Studio's C++ compiler. Install g++, and open a new terminal:\n  {WINGET}\nOr {stress}",
                "--judge 옵션은 Visual Studio의 C++ 컴파일러를 쓰지 못합니다. g++ 컴파일러를 설치하고 터미널을 새로 여세요:\n  {WINGET}\n또는 {stress}"
            )
        }
        Setup::NoTool { language, programs, variable } => {
            let programs = programs.join(&say!(locale, " or ", " 또는 "));
            let remedy = remedy(*language, *variable, locale);
            say!(
                locale,
                "no working {programs} on PATH: {remedy}",
                "PATH에 실행되는 {programs} 명령이 없습니다. {remedy}"
            )
        }
        Setup::BadVariable { language, variable, path } => {
            let (path, tool) = (file_name(path), tool(*language));
            say!(
                locale,
                "{variable} is set, but `{path}` does not run: point it at {tool}, or unset it",
                "{variable} 환경 변수의 `{path}` 명령이 실행되지 않습니다. {tool} 경로로 바꾸거나 변수를 지우세요"
            )
        }
        Setup::BrokenTool { language, path, variable, message } => {
            let path = file_name(path);
            let title = say!(
                locale,
                "`{path}` cannot build even a tiny program, so your file was not judged:",
                "`{path}` 명령이 아주 작은 프로그램도 빌드하지 못해서 채점하지 못했습니다:"
            );
            let remedy = remedy(*language, *variable, locale);
            quoted(&title, message, 4)
                + &say!(
                    locale,
                    "It is broken or too old: {remedy}",
                    "고장 났거나 너무 오래된 버전입니다. {remedy}"
                )
        }
        Setup::BrokenHeader(path) => {
            let path = file_name(path);
            say!(
                locale,
                "`{path}` cannot build its own `<bits/stdc++.h>`, so your file was not judged.\n\
                 MinGW 8.1 has that bug. Include `<iostream>`, `<vector>` and so on one by one,\n\
                 or install a newer g++:\n  {WINGET}",
                "`{path}` 컴파일러가 자신의 `<bits/stdc++.h>` 헤더를 빌드하지 못해서 채점하지 못했습니다.\n\
                 MinGW 8.1에 있는 버그입니다. `<iostream>`, `<vector>` 등을 하나씩 넣거나,\n\
                 새 g++ 컴파일러를 설치하세요:\n  {WINGET}"
            )
        }
        Setup::NoPackage(path, package) => {
            let path = file_name(path);
            say!(
                locale,
                "`{path}` has no `{package}`, so your file was not judged.\n\
                 Install it with pip, and check that the site has it too.",
                "`{path}`에 `{package}` 패키지가 없어서 채점하지 못했습니다.\n\
                 `pip` 명령으로 설치하고, 사이트에도 있는지 확인하세요."
            )
        }
        Setup::CannotRun(path, error) => {
            let error = reason(error, locale);
            let name = file_name(path);
            say!(
                locale,
                "cannot run `{name}`: {error}",
                "`{name}` 파일을 실행할 수 없습니다: {error}"
            )
        }
        Setup::CannotStart(path, error) => {
            let error = reason(error, locale);
            let name = file_name(path);
            let advice = say!(
                locale,
                "; to test a source file, use --judge FILE",
                ". 소스 파일은 --judge 옵션으로 채점하세요"
            );
            let advice = Language::of_file(path).map_or("", |_| &advice);
            say!(
                locale,
                "cannot start `{name}`: {error}{advice}",
                "`{name}` 프로그램을 시작할 수 없습니다: {error}{advice}"
            )
        }
        Setup::Io(error) => {
            let error = reason(error, locale);
            say!(
                locale,
                "cannot build in a temporary folder: {error}",
                "임시 폴더에서 빌드할 수 없습니다: {error}"
            )
        }
    }
}

pub(crate) fn unreadable(path: &Path, error: &io::Error, locale: Locale) -> String {
    let name = file_name(path);
    let error = reason(error, locale);
    say!(locale, "cannot read {name}: {error}", "{name} 파일을 읽을 수 없습니다: {error}")
}

fn tool(language: Language) -> &'static str {
    match language {
        Language::Java => "JDK 8+",
        Language::Python => "Python 3.8+",
        Language::Cpp => "g++",
        Language::C => "gcc",
        Language::JavaScript => "Node.js",
        Language::Rust => "Rust",
    }
}

fn remedy(language: Language, variable: Option<&str>, locale: Locale) -> String {
    let tool = tool(language);
    let mut text = match variable {
        Some(name) => say!(
            locale,
            "install {tool}, or set {name}",
            "{tool} 설치 후 다시 실행하거나 {name} 환경 변수를 설정하세요"
        ),
        None => say!(locale, "install {tool}", "{tool} 설치 후 다시 실행하세요"),
    };
    if matches!(language, Language::Cpp | Language::C) {
        let elsewhere = if cfg!(target_os = "macos") {
            "xcode-select --install"
        } else {
            "sudo apt install g++"
        };
        text += &format!("\n  {}", if cfg!(windows) { WINGET } else { elsewhere });
    }
    text
}
