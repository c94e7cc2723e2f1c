//! The language files, for `src/words`. A missing key or a wrong placeholder fails the build.
//!
//! A line is `key = text`, where `\n` breaks the line. In English, a text with placeholders names
//! them in order: `unit.points(number) = {number} {number|point|points}`. Such a text becomes a
//! method of `Language`, and any other a variant of `Text`.

use crate::{Fallible, camel_case};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::{env, fs};

struct Line {
    parameters: Vec<String>,
    text: String,
}

fn read_language(code: &str) -> Fallible<BTreeMap<String, Line>> {
    let has_terminal = env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32"
        && env::var("CARGO_CFG_TARGET_OS")? != "android";
    let mut lines = BTreeMap::new();
    for file in fs::read_dir(format!("assets/text/{code}"))? {
        let path = file?.path();
        // The web page's own words are read by `build/web.sh`.
        if path.ends_with("page.txt") || (path.ends_with("terminal.txt") && !has_terminal) {
            continue;
        }
        for line in
            fs::read_to_string(&path)?.lines().filter(|it| !it.is_empty() && !it.starts_with('#'))
        {
            let (head, text) =
                line.split_once(" = ").ok_or(format!("{code}: no ` = ` in `{line}`"))?;
            let (key, parameters) =
                head.trim_end_matches(')').split_once('(').unwrap_or((head, ""));
            let parameters = parameters.split_terminator(',').map(|it| it.trim().into()).collect();
            if lines
                .insert(key.to_owned(), Line { parameters, text: text.replace("\\n", "\n") })
                .is_some()
            {
                return Err(format!("{code}: `{key}` stands twice").into());
            }
        }
    }
    Ok(lines)
}

/// The text with each placeholder's name replaced by its place among the parameters.
fn numbered(text: &str, parameters: &[String]) -> Result<String, String> {
    let mut numbered = text.to_owned();
    for (place, name) in parameters.iter().enumerate() {
        let before = numbered.clone();
        for end in ['}', '|'] {
            numbered = numbered.replace(&format!("{{{name}{end}"), &format!("{{{place}{end}"));
        }
        if numbered == before {
            return Err(format!("it lacks `{{{name}}}`"));
        }
    }
    match numbered.split('{').skip(1).find(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()))
    {
        Some(rest) => Err(format!("`{{{rest}` is no placeholder of its key")),
        None => Ok(numbered),
    }
}

pub fn compile() -> Fallible<String> {
    let mut languages = BTreeMap::new();
    for folder in fs::read_dir("assets/text")? {
        let code = folder?.file_name().to_string_lossy().into_owned();
        languages.insert(code.clone(), read_language(&code)?);
    }
    let english = &languages["en"];
    for (code, lines) in &languages {
        if let Some(key) = lines.keys().find(|key| !english.contains_key(*key)) {
            return Err(format!("{code}: English has no `{key}`").into());
        }
    }
    let mut variants = String::new();
    let mut table = String::new();
    let mut methods = String::new();
    for (key, Line { parameters, .. }) in english {
        let mut translations = String::from("Translations { ");
        for (code, lines) in &languages {
            let line = lines.get(key).ok_or(format!("{code}: `{key}` is missing"))?;
            let text = numbered(&line.text, parameters)
                .map_err(|why| format!("{code}: `{key}`: {why}"))?;
            write!(translations, "{code}: {text:?}, ")?;
        }
        translations.push('}');
        if parameters.is_empty() {
            writeln!(variants, "{},", camel_case(key))?;
            writeln!(table, "{translations},")?;
            continue;
        }
        let name = key.replace(['.', '-'], "_");
        let declared: String =
            parameters.iter().map(|it| format!(", {it}: impl Display")).collect();
        let values: String = parameters.iter().map(|it| format!("&{it}, ")).collect();
        writeln!(methods, "pub fn {name}(self{declared}) -> String {{")?;
        writeln!(methods, "self.fill(&{translations}, &[{values}])\n}}")?;
    }
    let fields: String = languages.keys().map(|code| format!("{code}: &'static str, ")).collect();
    Ok(format!(
        "struct Translations {{ {fields} }}
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text {{\n{variants}}}
        static TEXTS: &[Translations] = &[\n{table}];
        impl Language {{\n{methods}}}\n"
    ))
}
