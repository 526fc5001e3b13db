//! Mazes whose walls stand between the cells: `+---+` text, and micromouse's `o---o`.

use super::lines::{Line, is_prose};
use super::{Sketch, check_size, table};
use crate::Result;
use crate::grid::{Cell, Direction, Size};

/// Places on a line, counted from the first post.
type Span = std::ops::Range<usize>;

/// Where the posts stand across a line.
#[derive(Clone, Copy)]
pub(crate) struct Posts {
    post: u8,
    indent: usize,
    /// Characters from one post to the next.
    pitch: usize,
    cols: usize,
}

impl Posts {
    /// The posts of the top wall, if the first line that is not a title is one.
    pub fn find(text: &str) -> Option<Self> {
        let mut lines = text.lines().filter(|line| is_drawing(line));
        let top = lines.find(|line| !line.trim().bytes().all(|byte| b"=-".contains(&byte)))?;
        let wall = top.trim().as_bytes();
        let post = wall[0];
        let pitch = wall[1..].iter().position(|&byte| byte == post)? + 1;
        let is_regular = |(index, &byte): (usize, &u8)| (byte == post) == (index % pitch == 0);
        let cols = (wall.len() - 1) / pitch;
        let indent = top.len() - top.trim_start().len();
        let is_wall = b"+o.O*".contains(&post) && pitch > 1 && wall.contains(&b'-');
        let is_whole = wall.len() == cols * pitch + 1 && wall.iter().enumerate().all(is_regular);
        // A single box may be the frame round a maze of whole cells.
        let is_frame = cols == 1 && pitch > 4;
        (is_wall && is_whole && !is_frame).then_some(Self { post, indent, pitch, cols })
    }

    fn is_wall_line(self, line: &str) -> bool {
        line.as_bytes().get(self.indent) == Some(&self.post) || line.contains('-')
    }
}

fn is_drawing(line: &str) -> bool {
    let line = line.trim();
    let is_text = (is_prose(line) && !line.contains(['|', '+'])) || line.starts_with(['`', '/']);
    !line.is_empty() && !is_text
}

pub(crate) fn read(text: &str, posts: Posts) -> Result<Sketch> {
    let lines = || {
        let all = (1..).zip(text.lines()).filter(|(_, line)| is_drawing(line));
        all.skip_while(move |(_, line)| line.as_bytes().get(posts.indent) != Some(&posts.post))
    };
    let walls = lines().filter(|(_, line)| posts.is_wall_line(line)).count();
    let size = check_size(walls - 1, posts.cols)?;
    let mut reader = Reader { sketch: Sketch::new(size, 1)?, posts, gaps: Vec::new() };
    reader.sketch.fences = vec![0; size.area()];
    let mut walls_passed = 0;
    for line in lines() {
        if posts.is_wall_line(line.1) {
            reader.wall_line(line, walls_passed)?;
            walls_passed += 1;
        } else if walls_passed <= size.rows {
            reader.cell_line(line, walls_passed - 1)?;
        } else if line.1.contains('|') {
            return Err(error!("This row has no wall below it. Is the end of the maze missing?")
                .on_line(line.0));
        }
    }
    Ok(reader.finish())
}

struct Reader {
    sketch: Sketch,
    posts: Posts,
    /// The cells beside an unmarked opening in the outer wall.
    gaps: Vec<Cell>,
}

impl Reader {
    /// The line above the cells of `row`.
    fn wall_line(&mut self, line: Line, row: u16) -> Result<()> {
        let Size { rows, cols } = self.sketch.size;
        for col in 0..cols {
            let cell = Cell::new(row.min(rows - 1), col);
            let (from, length) = (usize::from(col) * self.posts.pitch + 1, self.posts.pitch - 1);
            let side = if row < rows { Direction::Up } else { Direction::Down };
            self.side(line, from..from + length, cell, side)?;
        }
        self.check_end(line)
    }

    fn cell_line(&mut self, line: Line, row: u16) -> Result<()> {
        let cols = self.sketch.size.cols;
        for col in 0..=cols {
            let (cell, at) =
                (Cell::new(row, col.min(cols - 1)), usize::from(col) * self.posts.pitch);
            self.side(
                line,
                at..at + 1,
                cell,
                if col < cols { Direction::Left } else { Direction::Right },
            )?;
            if col < cols && self.marks(line, at + 1..at + self.posts.pitch, cell)?.0 {
                return Err(
                    error!("This wall does not line up with the posts above it.").on_line(line.0)
                );
            }
        }
        self.check_end(line)
    }

    fn side(&mut self, line: Line, span: Span, cell: Cell, side: Direction) -> Result<()> {
        let is_outer = self.sketch.size.neighbour(cell, side).is_none();
        match self.marks(line, span, cell)? {
            (true, _) => self.sketch.fences[self.sketch.size.index(cell)] |= 1 << side as u8,
            (false, false) if is_outer && self.gaps.len() < 3 => self.gaps.push(cell),
            _ => {}
        }
        Ok(())
    }

    /// Takes any start or goal in `span` to be `cell`. Tells whether it holds a wall, and a mark.
    fn marks(&mut self, (number, line): Line, span: Span, cell: Cell) -> Result<(bool, bool)> {
        let (mut wall, mut marked) = (false, false);
        for at in span.map(|at| at + self.posts.indent) {
            match line.as_bytes().get(at) {
                None | Some(b' ' | b'.' | b'*' | b'\t') => continue,
                Some(b'-' | b'|') => wall = true,
                Some(b'S' | b's' | b'A') if self.sketch.start == Some(cell) => {}
                Some(b'S' | b's' | b'A') => {
                    self.sketch.mark_start(cell).map_err(|error| error.at(number, at + 1))?;
                }
                Some(b'G' | b'g' | b'E' | b'e' | b'B' | b'F' | b'X') => self.sketch.mark_goal(cell),
                Some(&digit @ b'1'..=b'9') => {
                    self.sketch.costs[self.sketch.size.index(cell)] = digit - b'0';
                }
                Some(_) => {
                    let letter = line[line.floor_char_boundary(at)..].chars().take(1);
                    return Err(table::unknown(&letter.collect::<String>()).at(number, at + 1));
                }
            }
            marked = true;
        }
        Ok((wall, marked))
    }

    fn check_end(&self, (number, line): Line) -> Result<()> {
        let Posts { indent, pitch, cols, .. } = self.posts;
        if line.trim_end().len() > indent + cols * pitch + 1 {
            return Err(error!("This line is longer than the top wall.").on_line(number));
        }
        Ok(())
    }

    fn finish(self) -> Sketch {
        let Self { mut sketch, posts, gaps } = self;
        let Size { rows, cols } = sketch.size;
        if sketch.start.is_some() && !sketch.goals.is_empty() {
            return sketch;
        }
        if let ([entrance, exit], None, []) = (&gaps[..], sketch.start, &sketch.goals[..]) {
            sketch.start = Some(*entrance);
            sketch.mark_goal(*exit);
            sketch.notes.push(text!(
                "No start or goal is marked, so the two gaps in the outer wall are used: {entrance} and {exit}.",
                entrance,
                exit
            ));
        } else if posts.post != b'+' {
            sketch.start.get_or_insert(Cell::new(rows - 1, 0));
            if sketch.goals.is_empty() {
                for row in (rows - 1) / 2..=rows / 2 {
                    ((cols - 1) / 2..=cols / 2)
                        .for_each(|col| sketch.mark_goal(Cell::new(row, col)));
                }
            }
            sketch.notes.push(text!(
                "Where no mark says otherwise, micromouse rules apply: from the bottom left to the centre."
            ));
        }
        sketch
    }
}
