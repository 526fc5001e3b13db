//! The worker's walk as a real program.

use super::{Task, walk};
use crate::Result;
use crate::listing::{Blanks, Listing};

pub(crate) fn listing<'a>(
    name: &str,
    task: impl Fn() -> Result<Task<'a>> + 'a,
) -> Option<Listing<'a>> {
    let fill = move |blanks: &mut Blanks| {
        let Task { level, start, to, .. } = task()?;
        blanks.part("board", files!("level": "c"));
        blanks.set("worker_row", start.worker().row);
        blanks.set("worker_col", start.worker().col);
        blanks.set("to_row", to.row);
        blanks.set("to_col", to.col);
        let square = |cell| if start.has_box(cell) { 2 } else { u8::from(!level.is_floor(cell)) };
        blanks.grid("level", level.size(), square)
    };
    (name == "walk")
        .then(|| Listing::new::<walk::Line>(files!("walk": "py" "java" "cpp" "c"), fill))
}
