//! Writing a maze as a file.

use crate::Result;
use crate::grid::{Cell, Direction, Size};
use crate::maze::Maze;
use crate::puzzle::Format;
use crate::text::{Text, excerpt};

pub(crate) const FORMATS: &[Format] = &[
    Format { name: "text", title: phrase!("Text, with S and G"), file: "maze.txt" },
    Format { name: "grid", title: phrase!("0/1 grid"), file: "maze.grid.txt" },
    Format {
        name: "printed",
        title: phrase!("Maze and path as 0/1 grids"),
        file: "maze.printed.txt",
    },
    Format { name: "csv", title: phrase!("CSV"), file: "maze.csv" },
    Format { name: "java", title: phrase!("Java array"), file: "maze.java.txt" },
    Format { name: "c", title: phrase!("C array"), file: "maze.c" },
    Format { name: "python", title: phrase!("Python list"), file: "maze.py" },
    Format { name: "map", title: phrase!("Moving AI map"), file: "maze.map" },
];

/// The maze in one of [`FORMATS`]. `path` is asked only by a format that shows one.
pub(crate) fn write(
    maze: &Maze,
    format: &str,
    path: &dyn Fn() -> Result<Vec<Cell>>,
) -> Result<String> {
    let blocks = Blocks(maze);
    let Size { rows, cols } = blocks.size();
    let bit = |cell| if blocks.cost(cell) == Maze::WALL { '1' } else { '0' };
    let marked =
        |cell, wall, floor| blocks.mark(cell).unwrap_or(symbol(blocks.cost(cell), wall, floor));
    Ok(match format {
        "text" if maze.is_thin() => thin(maze),
        "text" => blocks.rows(["", "", "\n"], &|cell| marked(cell, '#', '.')),
        "grid" => blocks.rows(["", "", "\n"], &bit),
        // Among costs, a 1 could be taken for one.
        "csv" if maze.has_terrain() => {
            blocks.rows(["", ",", "\r\n"], &|cell| marked(cell, '#', '1'))
        }
        "csv" => blocks.rows(["", ",", "\r\n"], &|cell| marked(cell, '1', '0')),
        "printed" => {
            let on_path = blocks.covered_by(&path()?);
            let step = |cell| if on_path[blocks.size().index(cell)] { '1' } else { '0' };
            let grids = [&bit as &dyn Fn(Cell) -> char, &step];
            grids.map(|symbol| blocks.rows(["", "", "\n"], symbol) + "\n").concat()
        }
        "java" => format!("int[][] maze = {{\n{}}};\n", blocks.rows(["    {", ",", "},\n"], &bit)),
        "c" => {
            let body = blocks.rows(["    {", ",", "},\n"], &bit);
            format!("int maze[{rows}][{cols}] = {{\n{body}}};\n")
        }
        "python" => format!("maze = [\n{}]\n", blocks.rows(["    [", ", ", "],\n"], &bit)),
        "map" => {
            let body =
                blocks.rows(["", "", "\n"], &|cell| if bit(cell) == '1' { '@' } else { '.' });
            format!("type octile\nheight {rows}\nwidth {cols}\nmap\n{body}")
        }
        _ => {
            return Err(error!(
                "There is no maze format called “{format}”. There are: {known}.",
                format = excerpt(format),
                known = Text::list(FORMATS.iter().map(|format| format.name))
            ));
        }
    })
}

fn symbol(cost: u8, wall: char, floor: char) -> char {
    match cost {
        Maze::WALL => wall,
        Maze::FLOOR => floor,
        _ => char::from(b'0' + cost.min(9)),
    }
}

fn mark(maze: &Maze, cell: Cell) -> Option<char> {
    (cell == maze.start()).then_some('S').or(maze.is_goal(cell).then_some('G'))
}

/// A maze whose walls are whole cells. A thin-walled one is spread out, a cell for each fence.
struct Blocks<'a>(&'a Maze);

impl Blocks<'_> {
    fn size(&self) -> Size {
        let size = self.0.size();
        if self.0.is_thin() { Size::new(2 * size.rows + 1, 2 * size.cols + 1) } else { size }
    }

    fn cost(&self, block: Cell) -> u8 {
        let (maze, cell) = (self.0, Cell::new(block.row / 2, block.col / 2));
        let gap = |side| {
            let is_open = maze.is_open(cell) && maze.is_open(cell.toward(side));
            u8::from(is_open && !maze.has_fence(cell, side))
        };
        match (block.row % 2, block.col % 2) {
            _ if !maze.is_thin() => maze.cost(block),
            (1, 1) => maze.cost(cell),
            (1, _) => gap(Direction::Left),
            (_, 1) => gap(Direction::Up),
            _ => Maze::WALL,
        }
    }

    fn mark(&self, block: Cell) -> Option<char> {
        match self.0.is_thin() {
            false => mark(self.0, block),
            true if block.row & block.col & 1 == 0 => None,
            true => mark(self.0, Cell::new(block.row / 2, block.col / 2)),
        }
    }

    /// For each block, whether `path` passes it.
    fn covered_by(&self, path: &[Cell]) -> Vec<bool> {
        let mut covered = vec![false; self.size().area()];
        for (index, &cell) in path.iter().enumerate() {
            let before = path[index.saturating_sub(1)];
            let spread =
                |other: Cell| Cell::new(cell.row + other.row + 1, cell.col + other.col + 1);
            let blocks = if self.0.is_thin() { [spread(cell), spread(before)] } else { [cell; 2] };
            blocks.into_iter().for_each(|block| covered[self.size().index(block)] = true);
        }
        covered
    }

    fn rows(&self, [open, gap, close]: [&str; 3], symbol: &dyn Fn(Cell) -> char) -> String {
        let (mut text, size) = (String::new(), self.size());
        for cell in size.cells() {
            text.push_str(if cell.col == 0 { open } else { gap });
            text.push(symbol(cell));
            if cell.col + 1 == size.cols {
                text.push_str(close);
            }
        }
        text
    }
}

/// `+---+` text.
fn thin(maze: &Maze) -> String {
    let Size { rows, cols } = maze.size();
    let is_shut = |cell: Cell, side| {
        let beyond = maze.size().neighbour(cell, side);
        maze.has_fence(cell, side)
            || !maze.is_open(cell)
            || beyond.is_some_and(|it| !maze.is_open(it))
    };
    // The format is known by its top wall.
    let is_top_open = (0..cols).all(|col| !is_shut(Cell::new(0, col), Direction::Up));
    let upright = |cell, side| if is_shut(cell, side) { '|' } else { ' ' };
    let mut text = String::new();
    for row in 0..=rows {
        let side = if row < rows { Direction::Up } else { Direction::Down };
        for col in 0..cols {
            let is_shut =
                (row == 0 && is_top_open) || is_shut(Cell::new(row.min(rows - 1), col), side);
            text.push_str(if is_shut { "+---" } else { "+   " });
        }
        text.push_str("+\n");
        for cell in (0..cols).map(|col| Cell::new(row, col)).filter(|_| row < rows) {
            let goal = if cell == maze.start() && maze.is_goal(cell) { 'G' } else { ' ' };
            let mark = mark(maze, cell).unwrap_or(' ');
            let cost = symbol(maze.cost(cell), ' ', ' ');
            let [first, last] = if mark == ' ' { [cost, ' '] } else { [mark, cost] };
            text.extend([upright(cell, Direction::Left), goal, first, last]);
            if cell.col + 1 == cols {
                text.extend([upright(cell, Direction::Right), '\n']);
            }
        }
    }
    text
}
