//! The textbook solutions as real programs.

use super::{recursive, stack};
use crate::hanoi::Task;
use crate::listing::{Blanks, Listing};

pub(crate) fn listing(name: &str, task: Task) -> Option<Listing<'static>> {
    let fill = move |blanks: &mut Blanks| {
        let Some((from, to)) = task.textbook().filter(|_| task.discs() > 0) else {
            return Err(error!(
                "The program carries a whole tower between three pegs by the classic rules. Start from such a tower to see it."
            ));
        };
        blanks.part("pegs", files!("pegs": "py" "java" "cpp"));
        blanks.set("discs", task.discs());
        blanks.set("from", from.letter());
        blanks.set("to", to.letter());
        blanks.set("spare", from.third(to).letter());
        Ok(())
    };
    Some(match name {
        "recursive" => {
            Listing::new::<recursive::Line>(files!("recursive": "py" "java" "cpp" "c"), fill)
        }
        "stack" => Listing::new::<stack::Line>(files!("stack": "py" "java" "cpp"), fill),
        _ => return None,
    })
}
