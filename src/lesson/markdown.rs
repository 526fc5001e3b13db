//! CommonMark as HTML in which nothing that its author wrote can run.

use percent_encoding::percent_decode_str;
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd, html};

use super::{Block, Lesson};
use crate::Result;
use crate::scene::escape;
use crate::text::excerpt;

/// The language of a fenced block that is a board.
pub(super) const LANGUAGE: &str = "stepboard";

const MOST_BOARDS: usize = 100;
const MOST_LINKS: usize = 1000;

/// Stands for a board in the HTML, where text has its `<` escaped.
const BOARD: &str = "<step-board>";

pub(super) fn read(text: &str) -> Result<Lesson> {
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line_of = |offset: usize| line_starts.partition_point(|&start| start < offset) + 1;
    let mut parser = Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter();

    let (mut events, mut blocks) = (Vec::new(), Vec::new());
    while let Some((event, range)) = parser.next() {
        let line = line_of(range.start);
        let is_board = matches!(&event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if info.trim() == LANGUAGE);
        if !is_board {
            events.push((as_text(event), line));
            continue;
        }
        let inside = parser.by_ref().map_while(|(event, _)| match event {
            Event::Text(text) => Some(text.into_string()),
            _ => None,
        });
        let block = Block::read(&inside.collect::<String>(), line + 1)?;
        admit(&block, &blocks).map_err(|cause| cause.on_line(line + 1))?;
        blocks.push(block);
        events.push((Event::Html(BOARD.into()), line));
    }

    let title = title(events.iter().map(|(event, _)| event));
    let mut links = 0;
    let events = events.into_iter().map(|(event, line)| match event {
        Event::Start(Tag::Link { .. })
            if {
                links += 1;
                links > MOST_LINKS
            } =>
        {
            Err(error!("A lesson may have up to {most} links.", most = MOST_LINKS).on_line(line))
        }
        Event::Start(Tag::Link { dest_url, link_type, .. }) => {
            let is_mail = link_type == pulldown_cmark::LinkType::Email;
            let address = if is_mail { format!("mailto:{dest_url}").into() } else { dest_url };
            let opening = anchor(&address, &blocks).map_err(|cause| cause.on_line(line))?;
            Ok(Event::InlineHtml(opening.into()))
        }
        Event::Start(Tag::Image { ref dest_url, .. }) if !dest_url.starts_with("data:image/") => {
            Err(error!(
                "A lesson asks nothing of any server, so a picture must be a data: address."
            )
            .on_line(line))
        }
        other => Ok(other),
    });
    let mut page = String::new();
    html::push_html(&mut page, events.collect::<Result<Vec<_>>>()?.into_iter());
    Ok(Lesson { title, prose: page.split(BOARD).map(str::to_owned).collect(), blocks })
}

/// Raw HTML stays text.
fn as_text(event: Event) -> Event {
    match event {
        Event::Html(raw) | Event::InlineHtml(raw) => Event::Text(raw),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        other => other,
    }
}

fn admit(block: &Block, earlier: &[Block]) -> Result<()> {
    let exercise = |block: &Block| block.board.exercise().map(|exercise| exercise.id());
    if earlier.len() == MOST_BOARDS {
        Err(error!("A lesson may have up to {most} boards.", most = MOST_BOARDS))
    } else if !block.id.is_empty() && earlier.iter().any(|other| other.id == block.id) {
        Err(error!("Another board has the id “{id}”.", id = excerpt(&block.id)))
    } else if exercise(block).is_some() && earlier.iter().any(|it| exercise(it) == exercise(block))
    {
        Err(error!(
            "This exercise stands above too, so answers could not be told apart. Give it a title."
        ))
    } else {
        Ok(())
    }
}

fn title<'a>(events: impl Iterator<Item = &'a Event<'a>>) -> String {
    let heading = events
        .skip_while(|event| !matches!(event, Event::Start(Tag::Heading { .. })))
        .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let words = heading.filter_map(|event| match event {
        Event::Text(words) | Event::Code(words) => Some(words),
        _ => None,
    });
    words.map(CowStr::as_ref).collect()
}

/// The opening tag of a link. One such as `#ripple?step=4` carries the link to that board's step.
fn anchor(address: &str, blocks: &[Block]) -> Result<String> {
    if let Some((id, query)) = address.strip_prefix('#').and_then(|rest| rest.split_once('?')) {
        let id = percent_decode_str(id).decode_utf8_lossy();
        let block = blocks.iter().find(|block| block.id == id && !id.is_empty());
        let block =
            block.ok_or_else(|| error!("No board has the id “{id}”.", id = excerpt(&id)))?;
        let link = block.link_with(query)?.to_string();
        return Ok(format!("<a href=\"#{}\" data-link=\"{}\">", escape(&id), escape(&link)));
    }
    let scheme = address.split(['/', '?', '#']).next().and_then(|start| start.split_once(':'));
    Ok(match scheme.map(|(scheme, _)| scheme.to_ascii_lowercase()).as_deref() {
        // Another lesson is built beside this one.
        None if let Some(stem) = address.strip_suffix(".md") => {
            format!("<a href=\"{}.html\">", escape(stem))
        }
        None | Some("http" | "https" | "mailto") => format!("<a href=\"{}\">", escape(address)),
        Some(_) => "<a>".to_owned(),
    })
}
