//! Compiles the gettext catalogues in `po/` into the table that `src/text/catalogue.rs` includes.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};

/// A message's English, and the context that tells it from others with the same English.
type Key = (String, String);

/// It lists the messages, and comes second because a `Phrase` holds it in its second field.
const CHINESE: &str = "zh";

struct Language {
    code: String,
    tag: String,
    messages: BTreeMap<Key, String>,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=po");
    let mut languages = Vec::new();
    for entry in std::fs::read_dir("po")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "po") {
            languages.push(read(&path).map_err(|why| format!("{}: {why}", path.display()))?);
        }
    }
    languages.sort_by_key(|language| (language.code != CHINESE, language.code.clone()));

    let mut table = String::from("languages! { En = \"en\",");
    for Language { code, tag, .. } in &languages {
        write!(table, " {}{} = {tag:?},", code[..1].to_uppercase(), &code[1..])?;
    }
    table.push_str(" }\nstatic MESSAGES: &[Message] = &[\n");
    for key @ (english, context) in languages[0].messages.keys() {
        let mut words = vec![english];
        for Language { code, messages, .. } in &languages {
            let found = messages.get(key).filter(|words| !words.is_empty());
            words.push(found.ok_or_else(|| format!("po/{code}.po does not translate: {english}"))?);
        }
        writeln!(table, "Message {{ context: {context:?}, words: {words:?} }},")?;
    }
    table.push_str("];\n");
    Ok(std::fs::write(PathBuf::from(std::env::var("OUT_DIR")?).join("catalogue.rs"), table)?)
}

fn read(path: &Path) -> Result<Language, Box<dyn Error>> {
    let catalogue = polib::po_file::parse(path)?;
    if catalogue.metadata.language.is_empty() {
        return Err("its header names no Language".into());
    }
    let mut messages = BTreeMap::new();
    // A fuzzy entry is `msgmerge`'s guess, so it counts as missing.
    for message in catalogue.messages().filter(|message| !message.is_fuzzy()) {
        let key = (message.msgid().to_owned(), message.msgctxt().unwrap_or_default().to_owned());
        messages.insert(key, message.msgstr()?.to_owned());
    }
    let code = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Language { code, tag: catalogue.metadata.language, messages })
}
