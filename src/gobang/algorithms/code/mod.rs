//! Saving, loading and looking ahead as real programs.

use super::{WIN, alphabeta, check_open, load, minimax, only_searched, save};
use crate::Result;
use crate::gobang::format::payload::value;
use crate::gobang::format::sparse;
use crate::gobang::options::Settings;
use crate::gobang::rules::shapes::{self, BLOCKING, BUILDING};
use crate::gobang::rules::typed_tree::TypedTree;
use crate::gobang::{Game, Position, Rule, Stone};
use crate::listing::{Blanks, Files, Listing};

const SEARCH: Files = files!("search": "py" "java" "cpp");

/// The most nodes of a typed tree that a program holds.
const MOST_NODES: usize = 1000;

pub(crate) fn listing<'a>(
    name: &'a str,
    game: &'a Game,
    tree: Option<&'a TypedTree>,
    settings: &'a Settings,
) -> Option<Listing<'a>> {
    let array = move |blanks: &mut Blanks| match tree {
        Some(_) => Err(only_searched()),
        None => stones(blanks, game.position()),
    };
    let search = move |blanks: &mut Blanks| {
        let is_pruning = name == "alphabeta";
        let method = if is_pruning { "Minimax with alpha-beta pruning" } else { "Minimax" };
        blanks
            .set("title", format!("{method}. It prints each move with the value that comes back."));
        blanks.flag("pruning", is_pruning);
        match tree {
            Some(tree) => typed_tree(blanks, tree),
            None => board(blanks, game, settings, is_pruning && settings.ordering),
        }
    };
    Some(match name {
        "save" => Listing::new::<save::Line>(files!("save": "py" "java" "cpp" "c"), array),
        "load" => Listing::new::<load::Line>(files!("load": "py" "java" "cpp" "c"), array),
        "minimax" => Listing::new::<minimax::Line>(SEARCH, search),
        "alphabeta" => Listing::new::<alphabeta::Line>(SEARCH, search),
        _ => return None,
    })
}

fn stones(blanks: &mut Blanks, position: &Position) -> Result<()> {
    let line = |[row, col, value]: sparse::Triple| format!("\"{row} {col} {value}\",\n");
    blanks.set("file", sparse::triples(position).into_iter().map(line).collect::<String>());
    blanks.set("size", position.size());
    blanks.grid("stones", position.grid(), |cell| value(position.stone(cell)))
}

fn board(blanks: &mut Blanks, game: &Game, settings: &Settings, is_ordered: bool) -> Result<()> {
    check_open(game)?;
    let position = game.position();
    if position.rule() != Rule::Freestyle {
        return Err(error!("The program knows only the freestyle rule. Choose that to see it."));
    }
    blanks.part("game", files!("game": "py" "java" "cpp"));
    blanks.set("connect", position.connect());
    blanks.set("me", value(Some(game.turn())));
    blanks.set("enemy", value(Some(game.turn().other())));
    blanks.set("win", WIN);
    blanks.boolean("maximising", true);

    let vacant = position.vacant().count() as u32;
    blanks.set("depth", settings.depth.min(vacant));
    blanks.flag("evaluated", settings.depth < vacant);
    blanks.items("worths", shapes::Kind::ALL.map(shapes::Kind::value));

    let head_start = usize::from(Position::FIVE - position.connect());
    blanks.set("breadth", settings.breadth);
    blanks.flag("ranked", is_ordered || settings.breadth < vacant);
    blanks.flag("ordered", is_ordered);
    blanks.items("building", &BUILDING[head_start..]);
    blanks.items("blocking", &BLOCKING[head_start..]);
    stones(blanks, position)
}

fn typed_tree(blanks: &mut Blanks, tree: &TypedTree) -> Result<()> {
    let nodes = tree.nodes();
    if nodes.len() > MOST_NODES {
        return Err(error!("The program holds a tree of up to {most} nodes.", most = MOST_NODES));
    }
    blanks.part("game", files!("tree": "py" "java" "cpp"));
    blanks.items("names", (0..nodes.len()).map(|node| format!("\"{}\"", tree.name(node))));
    let children: Vec<_> = nodes.iter().map(|node| blanks.array(&node.children)).collect();
    blanks.items("children", children);
    blanks.items("values", nodes.iter().map(|node| node.value));
    blanks.set("depth", nodes.iter().map(|node| node.depth).max().unwrap_or_default());
    blanks.boolean("maximising", tree.first == Stone::Black);
    Ok(())
}
