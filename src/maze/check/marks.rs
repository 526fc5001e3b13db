//! Which cells a picture of the maze marks or numbers. The maze says which symbol is the path.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Ours;
use super::picture::{Picture, Symbol};
use super::printed::{Entry, Form, LONGEST, Trace, too_long};
use crate::Result;
use crate::grid::{Cell, Direction};
use crate::maze::rules::moves::Way;
use crate::source::console::choice;
use crate::text::Text;
use Symbol::{Number, Sign};

/// What floor may be drawn as, the likeliest first.
const FLOORS: &str = " 0_.□·⬜-1Oo";
/// In fours: right, down, left, up.
const ARROWS: &str = ">v<^>V<^→↓←↑RDLUrdlu右下左上东南西北";
/// All arrows together, as one mark.
const ARROW: Symbol = Sign('→');
/// The marks that mean the path even where they make none.
const PATHS: [Symbol; 3] = [Number(2), Sign('*'), ARROW];

fn symbol_of(letter: char) -> Symbol {
    letter.to_digit(10).map_or(Sign(letter), |digit| Number(digit as i32))
}

/// Whether `symbol` may fill all that is not the path, walls included.
pub(super) fn is_ground(symbol: Symbol) -> bool {
    [Number(0), Number(-1), Sign('.'), Sign(' '), Sign('-')].contains(&symbol)
}

fn arrow(symbol: Symbol) -> Option<Direction> {
    Some(Direction::ALL[ARROWS.chars().position(|letter| Sign(letter) == symbol)? % 4])
}

type Marks = Vec<(Cell, Symbol)>;

/// The trace that `picture` shows; `None` for the maze before the search.
pub(super) fn read(picture: &Picture, ours: &Ours) -> Result<Option<Trace>> {
    let maze = ours.maze;
    let is_end = |cell| cell == maze.start() || maze.is_goal(cell);
    let marks = marks(picture, ours);
    if marks.len() > LONGEST {
        return Err(too_long());
    }
    let entry = |cell: Cell| Entry { cell, verb: None, line: picture.lines[usize::from(cell.row)] };
    let trace = |form, cells: Vec<Cell>| Trace {
        form,
        entries: cells.into_iter().map(entry).collect(),
        lines: picture.lines.clone(),
        ..Trace::default()
    };
    let mut kinds = BTreeMap::<Symbol, Vec<Cell>>::new();
    for &(cell, symbol) in marks.iter().filter(|(cell, _)| !is_end(*cell)) {
        kinds.entry(arrow(symbol).map_or(symbol, |_| ARROW)).or_default().push(cell);
    }
    let numbers = kinds.iter().filter(|(symbol, _)| matches!(symbol, Number(_)));
    let is_numbered = numbers.clone().count() > 4
        || numbers.clone().count() > 1 && numbers.clone().all(|(_, cells)| cells.len() == 1);
    if is_numbered && !are_distances(&marks) {
        return Ok(Some(trace(Form::Numbered, in_order(&marks, ours))));
    }

    let is_drawn = |cell| marks.binary_search_by_key(&cell, |mark| mark.0).is_ok();
    let walk = |cells: &[Cell]| walk(cells, ours, &is_drawn);
    let all: Vec<Cell> = kinds.values().flatten().copied().collect();
    // Dead ends have a mark of their own, which does not join the start to the goal.
    let mut joining = kinds.iter().filter(|(_, cells)| !is_numbered && walk(cells).1);
    let usual = PATHS.iter().find_map(|symbol| kinds.get(symbol));
    let cells = match (joining.next(), joining.next(), usual) {
        _ if all.is_empty() => return Ok(None),
        (Some((one, _)), Some((other, _)), None) => {
            return Err(choice::two_readings(path_as(*one), path_as(*other)));
        }
        (Some((_, cells)), None, _) => cells,
        (_, _, Some(cells)) if kinds.len() < 3 || !walk(&all).1 => cells,
        _ => &all,
    };
    let (mut cells, _) = walk(cells);
    let kept: HashSet<Cell> = cells.iter().copied().collect();
    cells.extend(all.iter().filter(|cell| !maze.is_open(**cell) && !kept.contains(cell)));
    let flaw = stray_arrow(&marks, ours).map(|cell| {
        (entry(cell).line, text!("The arrow at {cell} does not point along the path.", cell))
    });
    Ok(Some(Trace { flaw, ..trace(Form::Marked, cells) }))
}

fn path_as(symbol: Symbol) -> Text {
    let mark = match symbol {
        Number(number) => number.to_string(),
        Sign(letter) => letter.to_string(),
    };
    text!("with “{mark}” as the path", mark)
}

/// The cells that show neither wall nor floor, in reading order.
fn marks(picture: &Picture, ours: &Ours) -> Marks {
    let maze = ours.maze;
    let cells = || maze.size().cells().zip(picture.symbols.iter().copied());
    let mut counts = BTreeMap::<Symbol, usize>::new();
    for (_, symbol) in cells().filter(|(cell, _)| maze.is_open(*cell)) {
        *counts.entry(symbol).or_default() += 1;
    }
    let is_numbered = counts.len() > 4;
    let is_floor = |symbol: &Symbol| {
        // Among many numbers a 1, or a lone 0, is one of them.
        let fewest = match symbol {
            Number(1) if is_numbered => usize::MAX,
            Number(_) if is_numbered => 2,
            _ => 1,
        };
        let is_wall = Some(*symbol) == picture.wall && !is_ground(*symbol);
        !is_wall && counts.get(symbol).is_some_and(|&count| count >= fewest)
    };
    let ground = picture.wall.filter(|&wall| is_ground(wall));
    let mut floors: Vec<_> = FLOORS.chars().map(symbol_of).chain([Number(-1)]).collect();
    floors.sort_by_key(|symbol| is_numbered && matches!(symbol, Number(_)));
    let floor = ground.into_iter().chain(floors).find(is_floor);
    let is_mark = |&(cell, symbol): &(Cell, Symbol)| match maze.cost(cell) {
        _ if Some(symbol) == floor => false,
        _ if !maze.is_open(cell) => Some(symbol) != picture.wall,
        cost => cost == 1 || symbol != Number(cost.into()),
    };
    cells().filter(is_mark).collect()
}

/// Whether numbers repeat because each is one more than a neighbour's, as a flood leaves them.
fn are_distances(marks: &Marks) -> bool {
    let numbers: HashMap<Cell, i32> = numbers(marks).map(|(number, cell)| (cell, number)).collect();
    let follows = |(&cell, &number): (&Cell, &i32)| {
        let mut around = (0..8).filter_map(|way| numbers.get(&Way::new(way).from(cell)));
        // A grid of single characters has room for the last digit alone.
        around.any(|&before| before.checked_add(1) == Some(number) || (before, number) == (9, 0))
    };
    let firsts: HashSet<_> = numbers.iter().filter(|it| !follows(*it)).map(|it| it.1).collect();
    let distinct: HashSet<_> = numbers.values().collect();
    distinct.len() < numbers.len() && firsts.len() < 2 && firsts.iter().all(|&&first| first < 3)
}

fn numbers(marks: &Marks) -> impl Iterator<Item = (i32, Cell)> {
    marks.iter().filter_map(|&(cell, symbol)| match symbol {
        Number(number) => Some((number, cell)),
        Sign(_) => None,
    })
}

/// The numbered cells by their numbers, with an end that is lettered instead.
fn in_order(marks: &Marks, ours: &Ours) -> Vec<Cell> {
    let mut numbered: Vec<_> = numbers(marks).filter(|(number, _)| *number >= 0).collect();
    numbered.sort();
    let mut cells: Vec<Cell> = numbered.into_iter().map(|(_, cell)| cell).collect();
    let ends = std::iter::once(ours.maze.start()).chain(ours.maze.goals().iter().copied());
    let listed: HashSet<Cell> = cells.iter().copied().collect();
    for end in ends.filter(|end| !listed.contains(end)) {
        let adjoins = |cell: Option<&Cell>| cell.is_some_and(|&it| Way::between(it, end).is_some());
        if adjoins(cells.first()) {
            cells.insert(0, end);
        } else if adjoins(cells.last()) {
            cells.push(end);
        }
    }
    cells
}

/// `cells` in the order of a walk from the start, which keeps to our path for as long as it can,
/// and whether it comes to a goal. Those that it cannot reach come last. Ends need no mark.
fn walk(cells: &[Cell], ours: &Ours, is_drawn: &dyn Fn(Cell) -> bool) -> (Vec<Cell>, bool) {
    let maze = ours.maze;
    let mut left: HashSet<Cell> = cells.iter().copied().collect();
    let (mut walk, mut arrives) = (vec![maze.start()], false);
    let mut goals = HashSet::new();
    let mut take = |cell: &Cell| match maze.is_goal(*cell) {
        true => (maze.goals().len() == 1 || is_drawn(*cell)) && goals.insert(*cell),
        false => left.remove(cell),
    };
    walk.extend(ours.log.path.iter().skip(1).copied().take_while(&mut take));
    let ways = if ours.settings.diagonal { 8 } else { 4 };
    let mut stack = walk.clone();
    while let Some(cell) = stack.pop() {
        arrives |= maze.is_goal(cell);
        if let Some(next) = (0..ways).map(|way| Way::new(way).from(cell)).find(&mut take) {
            walk.push(next);
            stack.extend([cell, next]);
        }
    }
    walk.extend(cells.iter().copied().filter(take));
    (walk, arrives)
}

/// The first arrow that leads nowhere, unless all of them show how their cells were entered.
fn stray_arrow(marks: &Marks, ours: &Ours) -> Option<Cell> {
    let symbols: HashMap<Cell, Symbol> = marks.iter().copied().collect();
    let first_stray = |turn: fn(Direction) -> Direction| {
        let way = |symbol| arrow(symbol).map(turn);
        marks.iter().find_map(|&(cell, symbol)| {
            let (own, is_end) =
                (way(symbol)?, |it| it == ours.maze.start() || ours.maze.is_goal(it));
            let next = cell.toward(own);
            let leads_on = match symbols.get(&next) {
                Some(&symbol) => way(symbol) != Some(own.opposite()) || ours.maze.is_goal(next),
                None => is_end(next),
            };
            (!leads_on && !is_end(cell)).then_some(cell)
        })
    };
    // One letter or sign all along is a mark like any other.
    let ways: HashSet<_> = marks.iter().filter_map(|&(_, symbol)| arrow(symbol)).collect();
    first_stray(|way| way).filter(|_| ways.len() > 1 && first_stray(Direction::opposite).is_some())
}
