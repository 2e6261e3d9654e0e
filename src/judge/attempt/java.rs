//! Builds a Java file whatever its package, and whatever it and its classes are called.

use super::build::{Built, Launch, Unbuilt, Workshop};
use super::source::{Fault, Source};
use crate::text::regex;
use itertools::Itertools;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::ops::Range;

const MAIN: &str =
    r"\b(public\s+(\w+\s+)*static|static\s+(\w+\s+)*public)\s+(\w+\s+)*void\s+main\s*\(";
const SOLUTION: &str = r"\bsolution\s*\(\s*(final\s+)?int\b";
const CLASS: &str = r"\b(?:class|interface|enum)\s+([^\s{}<(),;.]+)";
const PUBLIC_CLASS: &str = r"\bpublic\s+((final|abstract)\s+)*(class|interface|enum|record)\s";

const UTF_8: [&str; 2] = ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

/// A short run spends a third of its processor time on compiling code that it will hardly use.
const QUICK_START: &[&str] = &[
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:TieredStopAtLevel=1",
    "-XX:Tier3InvocationThreshold=1000",
    "-XX:Tier3MinInvocationThreshold=500",
    "-XX:Tier3CompileThreshold=10000",
];

/// A class that is declared at `place`.
struct Class {
    name: String,
    place: Range<usize>,
}

pub(super) fn build(shop: &mut Workshop) -> Built {
    let is_driven = shop.site.calls_function;
    let wanted = shop.site.java_class;
    // The classes around the way in, from the outermost. The site's own name wins among several.
    let entries = shop.source.find(if is_driven { SOLUTION } else { MAIN });
    let nests = entries.iter().map(|entry| classes_around(&shop.source, entry.start));
    let nest = nests.min_by_key(|nest| !matches!(&nest[..], [only] if only.name == wanted));
    let nest = nest.unwrap_or_default();
    check_names(shop, &nest);
    make_portable(shop);
    compile(shop)?;
    if nest.is_empty() {
        let method =
            if is_driven { "int solution(...)" } else { "static void main(String[] args)" };
        return Err(shop.missing(is_driven, &format!("public {method}")));
    }

    let in_copy = |class: &Class| {
        let renamed = shop.renamed.iter().find(|(_, theirs)| *theirs == class.name);
        renamed.map_or(&class.name, |(ours, _)| ours).clone()
    };
    // A run's folder lies in the workshop's.
    let options = ["-Xmx256m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".."];
    let mut args: Vec<OsString> = options.iter().chain(&UTF_8).map(OsString::from).collect();
    args.extend(is_driven.then(|| "JudgeDriver".into()));
    args.push(nest.iter().map(in_copy).join("$").into());
    // An older `java` often comes first on PATH, so the one beside the compiler is preferred.
    let beside = shop.tool.with_file_name(format!("java{EXE_SUFFIX}"));
    Ok(Launch {
        program: if beside.is_file() { beside } else { "java".into() },
        args,
        when_crowded: QUICK_START,
        is_driven,
    })
}

fn classes_around(source: &Source, position: usize) -> Vec<Class> {
    let mut blocks: Vec<Option<Class>> = Vec::new();
    let mut declared = None;
    for found in regex(&format!("{CLASS}|[{{}}]")).captures_iter(&source.code[..position]) {
        match found.get(1) {
            Some(name) => {
                declared = Some(Class { name: name.as_str().to_owned(), place: name.range() })
            }
            None if &found[0] == "{" => blocks.push(declared.take()),
            None => drop(blocks.pop()),
        }
    }
    blocks.into_iter().flatten().collect()
}

fn check_names(shop: &mut Workshop, nest: &[Class]) {
    let Workshop { source, site, faults, .. } = shop;
    let wanted = site.java_class;
    match nest {
        [Class { name, .. }] if name == wanted => {}
        [Class { name, place }] => {
            faults.push(source.fault(place, format!("rename the class `{name}` to `{wanted}`")));
        }
        [.., Class { place, .. }] => {
            faults.push(source.fault(place, format!("make this a top-level class `{wanted}`")));
        }
        [] => return,
    }
    // A learner's own test class beside a function does no harm.
    for place in source.find(PUBLIC_CLASS).iter().filter(|_| !site.calls_function) {
        let is_entry = source.code[place.end..].trim_start().starts_with(&nest[0].name);
        if !is_entry && classes_around(source, place.start).is_empty() {
            faults.push(source.fault(place, format!("only the class `{wanted}` may be public")));
        }
    }
}

/// Takes out what ties the code to a folder, to a file's name or to the system's code page.
fn make_portable(shop: &mut Workshop) {
    let source = &mut shop.source;
    if let Some(place) = source.find(r"\bpackage\s[^;]*;").into_iter().next() {
        let package = source.code[place.clone()]["package".len()..].trim_matches([' ', ';']);
        let own_imports = format!(r"\bimport\s+(static\s+)?{}\.[^;]*;", regex::escape(package));
        for place in [place].into_iter().chain(source.find(&own_imports)).rev() {
            source.replace(place, "");
        }
    }
    for place in source.find(PUBLIC_CLASS).into_iter().rev() {
        source.replace(place.start..place.start + "public".len(), "      ");
    }
    let class = regex(CLASS);
    let names = class.captures_iter(&source.code).map(|found| found[1].to_owned());
    for name in names.filter(|name| !name.is_ascii()).unique().collect_vec() {
        let ours = format!("Renamed{}_", shop.renamed.len());
        for word in source.find(r"[\w$]+").into_iter().rev() {
            if source.code[word.clone()] == name {
                source.replace(word, &ours);
            }
        }
        shop.renamed.push((ours, name));
    }
}

fn compile(shop: &mut Workshop) -> Result<(), Unbuilt> {
    shop.write_copy()?;
    let for_jvm = ["-Duser.language=en", "-XX:TieredStopAtLevel=1"].iter().chain(&UTF_8);
    let mut args: Vec<String> = for_jvm.map(|option| format!("-J{option}")).collect();
    args.extend(["-encoding", "UTF-8", "-nowarn", "-cp", ".", shop.spec.copy].map(String::from));
    if shop.site.calls_function {
        shop.write("JudgeDriver.java", include_str!("drivers/JudgeDriver.java"))?;
        args.push("JudgeDriver.java".to_owned());
    }
    let Some(release) = shop.site.java_release else { return shop.compile(&args) };
    let as_site =
        shop.run_tool(&[&args[..], &["--release".to_owned(), release.to_owned()]].concat())?;
    if !as_site.is_success() {
        // If it compiles without that option, it needs a newer Java, or the compiler is Java 8.
        shop.compile(&args)?;
        for found in regex(r"\.java:(\d+): error: (.*)").captures_iter(&as_site.stderr) {
            let advice = format!("the site has Java {release}, which says: {}", &found[2]);
            shop.faults.push(Fault { line: found[1].parse().unwrap_or(1), advice });
        }
    }
    Ok(())
}
