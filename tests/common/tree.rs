//! Reading a tree's picture as the page does: by the links in its SVG.

use stepboard::board::Board;
use stepboard::puzzle::Input;
use stepboard::scene::Scene;

/// A node that can be clicked, with the middle of its top edge.
pub struct Link {
    pub label: String,
    pub value: String,
    pub x: f32,
    pub y: f32,
}

pub fn links(scene: &Scene) -> Vec<Link> {
    let svg = serde_json::to_value(scene).unwrap();
    let link = |line: &str| {
        let between =
            |start: &str, end| line.split_once(start).unwrap().1.split(end).next().unwrap();
        let number = |name| between(name, '"').parse::<f32>().unwrap() / 100.0;
        Link {
            label: between("<title>", '<').replace("&gt;", ">"),
            value: between("data-value=\"", '"').into(),
            x: number(" x=\"") + number(" width=\"") / 2.0,
            y: number(" y=\"").round(),
        }
    };
    svg.as_str().unwrap().lines().filter(|line| line.contains("\"tree-go\"")).map(link).collect()
}

pub fn nodes(scene: &Scene) -> Vec<String> {
    links(scene).into_iter().map(|link| link.label).collect()
}

pub fn act(board: &mut Board, id: &str, value: &str) {
    board.handle(&Input::Action { id, value }).unwrap();
    board.settle();
}

/// Presses these arrows, and gives what is then spoken.
pub fn walk(board: &mut Board, arrows: &str) -> String {
    arrows.chars().for_each(|arrow| act(board, "tree-walk", &arrow.to_string()));
    board.describe_cell(Default::default()).to_string()
}
