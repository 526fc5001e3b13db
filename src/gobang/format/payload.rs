//! A game or a typed tree as a link payload.

use crate::Result;
use crate::gobang::rules::typed_tree::TypedTree;
use crate::gobang::{Game, Position, Rule, Stone};
use crate::pack::{Packer, Unpacker, damaged};

/// The value of a point in a dense or a sparse array.
pub(crate) fn value(stone: Option<Stone>) -> u8 {
    stone.map_or(0, |stone| stone as u8 + 1)
}

pub(crate) fn pack(game: &Game) -> Vec<u8> {
    let (setup, grid) = (game.setup(), game.setup().grid());
    let mut packer = Packer::default();
    match setup.connect() {
        Position::FIVE => packer.number(0u8),
        connect => packer.number(1u8).number(connect),
    };
    packer.number(setup.size()).number(setup.rule() as u8).number(game.first() as u8);
    packer.bits(2, grid.cells().map(|cell| value(setup.stone(cell))));
    packer.count(game.tree().len() - 1);
    for (before, played) in game.tree()[1..].iter().enumerate() {
        packer.count(before - played.parent);
        packer.count(2 * grid.index(played.cell) + played.side as usize);
    }
    packer.count(game.at_end().cursor()).count(game.cursor()).finish()
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<Game> {
    let mut unpacker = Unpacker(bytes);
    let connect = match unpacker.form(1)? {
        0 => Position::FIVE,
        _ => unpacker.number(3..=4)? as u16,
    };
    let size = unpacker.number(connect.into()..=Position::MAX_SIZE.into())? as u16;
    let mut setup = Position::new(size, Rule::ALL[unpacker.count(2)?])?.with_connect(connect)?;
    let first = Stone::ALL[unpacker.count(1)?];
    let grid = setup.grid();
    for (cell, value) in grid.cells().zip(unpacker.bits(2, grid.area())?) {
        if value != 0 {
            setup.place(cell, *Stone::ALL.get(usize::from(value) - 1).ok_or_else(damaged)?)?;
        }
    }
    let mut game = Game::new(setup, first);
    let moves = unpacker.count(Game::MOST_MOVES)?;
    for before in 0..moves {
        let parent = before - unpacker.count(before)?;
        let code = unpacker.count(2 * grid.area() - 1)?;
        if game.append(parent, grid.cell(code / 2), Stone::ALL[code % 2]) != Ok(before + 1) {
            return Err(damaged());
        }
    }
    game.go_to(unpacker.count(moves)?);
    game.go_to(unpacker.count(moves)?);
    unpacker.finish().map(|()| game)
}

const TREE_FORM: u8 = 2;

pub(crate) fn pack_tree(tree: &TypedTree) -> Vec<u8> {
    Packer::default()
        .number(TREE_FORM)
        .number(tree.first as u8)
        .text(&super::tree::write(tree))
        .finish()
}

/// `None` if the payload is of another form.
pub(crate) fn unpack_tree(bytes: &[u8]) -> Result<Option<TypedTree>> {
    let [TREE_FORM, rest @ ..] = bytes else { return Ok(None) };
    let mut unpacker = Unpacker(rest);
    let first = Stone::ALL[unpacker.count(1)?];
    let mut tree = super::tree::read(unpacker.text()?).map_err(|_| damaged())?;
    tree.first = first;
    unpacker.finish().map(|()| Some(tree))
}
