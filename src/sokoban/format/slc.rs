//! .slc collections, which are XML.

use roxmltree::{Document, Node, ParsingOptions};

use super::{Collection, Credits, Member};
use crate::Result;

/// A collection nests four deep. The XML reader recurses, so far deeper files are refused first.
const DEEPEST: usize = 32;

pub(crate) fn is_xml(text: &str) -> bool {
    let start = text.trim_start();
    ["<?xml", "<!", "<SokobanLevels", "<Level"].iter().any(|opening| start.starts_with(opening))
}

pub(crate) fn read(text: &str) -> Result<Collection> {
    let xml = text.trim_start();
    let skipped = text[..text.len() - xml.len()].matches('\n').count();
    if xml.contains("<!ENTITY") || depth(xml) > DEEPEST {
        return Err(error!(
            "This XML defines entities or nests too deeply to be a level collection."
        ));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|fault| {
        use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
        if matches!(fault, UnclosedRootNode | UnexpectedEndOfStream) {
            return error!("The XML is cut short.").on_line(text.lines().count());
        }
        error!("The XML is malformed here. Check the tags, and write & as &amp;.")
            .at(skipped + fault.pos().row as usize, fault.pos().col as usize)
    })?;

    let mut collection = Collection::default();
    let (mut line, mut counted) = (skipped + 1, 0);
    for node in document.descendants().filter(Node::is_element) {
        let words = node.text().unwrap_or_default().trim();
        let attribute = |name| node.attribute(name).unwrap_or_default().trim().to_owned();
        match node.tag_name().name() {
            "Title" if collection.members.is_empty() => collection.credits.title = words.into(),
            "Description" | "Email" | "Url" => {
                words.lines().for_each(|line| collection.credits.note(line.trim()));
            }
            "LevelCollection" => collection.credits.author = attribute("Copyright"),
            "Level" => {
                let rows = || node.children().filter(|child| child.tag_name().name() == "L");
                let start = rows().next().unwrap_or(node).range().start.max(counted);
                line += xml[counted..start].matches('\n').count();
                counted = start;
                let written: Vec<&str> = rows().map(|row| row.text().unwrap_or_default()).collect();
                let (title, author) = (attribute("Id"), attribute("Copyright"));
                let credits = Credits { title, author, notes: String::new() };
                collection.add(Member::read(credits, &written, line))?;
            }
            _ => {}
        }
    }
    Ok(collection)
}

/// No less than how deeply the elements nest.
fn depth(xml: &str) -> usize {
    let (mut depth, mut deepest, mut rest) = (0usize, 0, xml);
    while let Some((_, tag)) = rest.split_once('<') {
        let unparsed = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((_, end)) = unparsed.into_iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let mut quote = None;
        let end = tag.find(|symbol| {
            match quote {
                None if symbol == '"' || symbol == '\'' => quote = Some(symbol),
                Some(open) if open == symbol => quote = None,
                _ => {}
            }
            symbol == '<' || (symbol == '>' && quote.is_none())
        });
        let (inside, after) = tag.split_at(end.unwrap_or(tag.len()));
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.starts_with('!') && !inside.ends_with('/') {
            depth += 1;
        }
        (deepest, rest) = (deepest.max(depth), after);
    }
    deepest
}
