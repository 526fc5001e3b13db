//! The build refuses a message that has no entry. These tests look for what it lets through.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// A message's English and its context.
type Key = (String, String);

/// A use of a macro, or of the constructor of `Phrase`.
struct Call {
    name: String,
    arguments: Vec<TokenTree>,
}

#[derive(Default)]
struct Code {
    calls: Vec<Call>,
    /// The macros that it defines. Some of them take a table of messages.
    macros: HashSet<String>,
}

impl Code {
    fn of(source: &str) -> Self {
        let mut code = Self::default();
        code.read(source.parse().unwrap());
        code
    }

    fn read(&mut self, stream: TokenStream) {
        use TokenTree::{Group, Ident, Punct};
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for at in 0..tokens.len() {
            match &tokens[at..] {
                [Ident(word), _, Ident(name), ..] if word == "macro_rules" => {
                    self.macros.insert(name.to_string());
                }
                [Ident(name), Punct(sign), Group(group), ..] if sign.as_char() == '!' => {
                    self.calls.push(Call::new(name.to_string(), group.stream()));
                }
                [Ident(name), Group(group), ..] if name == "Phrase" => {
                    self.calls.push(Call::new(name.to_string(), group.stream()));
                }
                [Group(group), ..] => self.read(group.stream()),
                _ => {}
            }
        }
    }

    fn messages(&self) -> HashSet<Key> {
        let own = self.calls.iter().filter(|call| self.macros.contains(&call.name));
        own.flat_map(|call| (0..call.arguments.len()).filter_map(|at| call.key_at(at))).collect()
    }

    /// The English of each message that has its translation beside it.
    fn in_two_languages(&self) -> Vec<String> {
        let takes_two = ["text", "error", "phrase", "pseudocode", "Phrase"];
        let calls = self.calls.iter().filter(|call| takes_two.contains(&call.name.as_str()));
        let pairs = calls.flat_map(|call| call.arguments.windows(3));
        pairs
            .filter(|pair| pair[1].to_string() == "," && string(&pair[2]).is_some())
            .filter_map(|pair| string(&pair[0]))
            .collect()
    }
}

impl Call {
    /// The lines of pseudocode stand inside the braces of its enum.
    fn new(name: String, stream: TokenStream) -> Self {
        let opened = |token| match token {
            TokenTree::Group(group) if name == "pseudocode" => group.stream(),
            token => token.into(),
        };
        let arguments = stream.into_iter().flat_map(opened).collect();
        Self { name, arguments }
    }

    fn key_at(&self, at: usize) -> Option<Key> {
        let context = match &self.arguments[at + 1..] {
            [TokenTree::Ident(word), context, ..] if word == "in" => string(context)?,
            _ => String::new(),
        };
        Some((string(&self.arguments[at])?, context))
    }
}

fn string(token: &TokenTree) -> Option<String> {
    syn::parse2::<syn::LitStr>(token.clone().into()).ok().map(|literal| literal.value())
}

fn files(path: &Path, ending: &str) -> Vec<PathBuf> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| files(&entry.unwrap().path(), ending)).collect();
    }
    Vec::from_iter(path.extension().filter(|&found| found == ending).map(|_| path.to_owned()))
}

fn the_crate() -> Code {
    let sources = files(Path::new("src"), "rs").into_iter();
    Code::of(&sources.map(|path| fs::read_to_string(path).unwrap() + "\n").collect::<String>())
}

#[test]
fn every_entry_is_used() {
    let (used, catalogues) = (the_crate().messages(), files(Path::new("po"), "po"));
    assert!(!catalogues.is_empty());
    for path in catalogues {
        let catalogue = polib::po_file::parse(&path).unwrap();
        let unused: Vec<Key> = catalogue
            .messages()
            .map(|entry| (entry.msgid().to_owned(), entry.msgctxt().unwrap_or("").to_owned()))
            .filter(|key| !used.contains(key))
            .collect();
        assert!(unused.is_empty(), "remove from {}: {unused:#?}", path.display());
    }
}

#[test]
fn no_message_has_its_translation_in_the_source() {
    let found = the_crate().in_two_languages();
    assert!(found.is_empty(), "move the Chinese to po/zh.po: {found:#?}");
}

#[test]
fn messages_are_told_from_comments_and_other_strings() {
    let code = Code::of(
        r#"macro_rules! text {}
        /// text!("In a comment")
        fn f() { format!("Plain"); g(text!("Level" in "sokoban"), text!("One", "一")) }
        pseudocode! { enum Line { A => "fine"; B => "two", "二"; } }"#,
    );
    let has =
        |english: &str, context: &str| code.messages().contains(&(english.into(), context.into()));
    assert!(has("Level", "sokoban") && has("One", ""));
    assert!(!has("Level", "") && !has("In a comment", "") && !has("Plain", ""));
    assert_eq!(code.in_two_languages(), ["One", "two"]);
}
