//! A game tree as nested brackets of whole numbers: `((3,12,8),(2,4,6),(14,5,2))`.

use super::numbers::halfwidth;
use crate::gobang::rules::typed_tree::TypedTree;
use crate::text::{Text, excerpt};

/// Room for the most leaves, each in brackets to the most levels.
const LONGEST: usize = 2 << 20;

/// Round, square and curly brackets all do, and commas or spaces part the branches.
pub(crate) fn read(written: &str) -> crate::Result<TypedTree> {
    if written.len() > LONGEST {
        return Err(error!("A tree is written in at most 2 MB."));
    }
    let letters: Vec<char> = halfwidth(written).chars().collect();
    let refusal =
        |at: usize, cause| error!("Character {place} of the tree: {cause}", place = at + 1, cause);
    let mut reader = Reader::default();
    let mut at = 0;
    while at < letters.len() {
        let is_word = |letter: &&char| !letter.is_whitespace() && !"()[]{},".contains(**letter);
        let length = letters[at..].iter().take_while(is_word).count().max(1);
        let token: String = letters[at..at + length].iter().collect();
        reader.take(token.trim(), at).map_err(|cause| refusal(at, cause))?;
        at += length;
    }
    match reader.open.last() {
        Some(bracket) => Err(refusal(bracket.at, text!("this bracket is never closed."))),
        None if reader.nodes.is_empty() => Err(refusal(0, no_start())),
        None => Ok(TypedTree::new(&reader.nodes)),
    }
}

/// As [`read`], but `random 3x2` is a random tree of depth 3 and width 2.
pub(crate) fn read_or_make(written: &str, seed: u32) -> crate::Result<TypedTree> {
    let Some(shape) = written.strip_prefix("random") else { return read(written) };
    let number = |digits: &str| digits.trim().parse().ok();
    let shape =
        shape.split_once(['x', '×']).and_then(|(depth, width)| number(depth).zip(number(width)));
    let (depth, width) =
        shape.ok_or_else(|| error!("Give a random tree's depth and width, as in “random 3x2”."))?;
    TypedTree::random(depth, width, seed.into())
}

fn no_start() -> Text {
    text!("a tree starts with a bracket, as in ((3,12),(2,4)).")
}

struct Bracket {
    node: usize,
    at: usize,
    closer: &'static str,
}

#[derive(Default)]
struct Reader {
    /// Each node's parent and value.
    nodes: Vec<(usize, i32)>,
    open: Vec<Bracket>,
    leaves: usize,
    /// Whether the last thing read was a whole branch, and not a comma or an opening bracket.
    has_branch: bool,
}

impl Reader {
    fn take(&mut self, token: &str, at: usize) -> Result<(), Text> {
        match (token, self.open.last()) {
            ("", _) => Ok(()),
            (_, None) if !self.nodes.is_empty() => Err(text!("the tree has ended already.")),
            ("(", _) => self.open(at, ")"),
            ("[", _) => self.open(at, "]"),
            ("{", _) => self.open(at, "}"),
            (_, None) => Err(no_start()),
            ("," | ")" | "]" | "}", _) if !self.has_branch => {
                Err(text!("a number or a branch is missing before this."))
            }
            (",", _) => {
                self.has_branch = false;
                Ok(())
            }
            (")" | "]" | "}", Some(&Bracket { closer, .. })) if token != closer => {
                Err(text!("this should be “{closer}”.", closer))
            }
            (")" | "]" | "}", _) => {
                self.open.pop();
                Ok(())
            }
            (_, Some(bracket)) => self.leaf(bracket.node, token),
        }
    }

    fn open(&mut self, at: usize, closer: &'static str) -> Result<(), Text> {
        let most = TypedTree::MOST_LEVELS;
        if self.open.len() == most {
            return Err(text!("a tree has at most {most} levels.", most));
        }
        self.nodes.push((self.open.last().map_or(0, |bracket| bracket.node), 0));
        self.open.push(Bracket { node: self.nodes.len() - 1, at, closer });
        self.has_branch = false;
        Ok(())
    }

    fn leaf(&mut self, parent: usize, word: &str) -> Result<(), Text> {
        let most = TypedTree::MOST_LEAVES;
        if self.leaves == most {
            return Err(text!("a tree has at most {most} leaves.", most));
        }
        self.nodes.push((parent, value(word)?));
        (self.leaves, self.has_branch) = (self.leaves + 1, true);
        Ok(())
    }
}

/// The value of a leaf.
pub(crate) fn value(word: &str) -> Result<i32, Text> {
    let most = TypedTree::LARGEST_VALUE;
    let value = halfwidth(word).trim().parse().ok();
    value.filter(|value| (-most..=most).contains(value)).ok_or_else(|| {
        text!("“{word}” is not a whole number from −{most} to {most}.", word = excerpt(word), most)
    })
}

pub(crate) fn write(tree: &TypedTree) -> String {
    fn branch(tree: &TypedTree, node: usize) -> String {
        let node = &tree.nodes()[node];
        let parts: Vec<String> = node.children.iter().map(|&child| branch(tree, child)).collect();
        if parts.is_empty() { node.value.to_string() } else { format!("({})", parts.join(",")) }
    }
    branch(tree, 0)
}
