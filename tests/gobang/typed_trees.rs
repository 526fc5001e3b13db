//! A tree from an exercise sheet.

use serde_json::json;

use super::*;

const SHEET: &str = "((3,12,8),(2,4,6),(14,5,2))";

fn search(algorithm: &str, tree: &str, turn: &str) -> serde_json::Value {
    let words = ["gobang", "search", "--algo", algorithm, "--tree", tree, "--turn", turn];
    let found = common::json(&words, "").remove(0);
    json!([found["value"], found["nodes"], found["leaves"], found["skipped"]])
}

#[test]
fn a_typed_tree_is_searched_as_on_paper() {
    assert_eq!(search("minimax", SHEET, "black"), json!([3, 13, 9, []]));
    assert_eq!(search("alphabeta", SHEET, "black"), json!([3, 11, 7, [5, 6]]));
    assert_eq!(search("alphabeta", SHEET, "white"), json!([6, 11, 7, [8, 9]]));
    // A tie cuts, and a cut can come from a bound set higher than the parent.
    assert_eq!(search("alphabeta", "(3,(3,9))", "black"), json!([3, 4, 2, [3]]));
    assert_eq!(search("alphabeta", "[5 [[[-4 7] 6] 8]]", "black"), json!([6, 8, 4, [3]]));
    assert_eq!(search("minimax", "（（－1，2），0）", "black"), json!([0, 5, 3, []]));
}

#[test]
fn a_malformed_tree_is_refused_with_its_place() {
    let (wide, deep) =
        (|n: usize| format!("({}0)", "0,".repeat(n - 1)), |n| "(".repeat(n) + "1" + &")".repeat(n));
    let open = |tree: &str| Board::from_source(&KIND, None, &options(&[("tree", tree)]));
    for (tree, cause) in [
        ("((1,2),(3", "Character 8 of the tree: this bracket is never closed"),
        ("(1,,2)", "Character 4 of the tree: a number or a branch is missing"),
        ("(1,())", "Character 5 of the tree: a number or a branch is missing"),
        ("(1,2.5)", "Character 4 of the tree: “2.5” is not a whole number"),
        ("(1,2]", "Character 5 of the tree: this should be “)”"),
        ("(1,2))", "Character 6 of the tree: the tree has ended"),
        ("7", "Character 1 of the tree: a tree starts with a bracket"),
        (&wide(10_001), "at most 10,000 leaves"),
        (&deep(65), "Character 65 of the tree: a tree has at most 64 levels"),
    ] {
        let refusal = open(tree).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(open(&wide(10_000)).is_ok() && open(&deep(64)).is_ok());
}

#[test]
fn a_link_holds_the_tree_and_who_starts() {
    let board = board(&[("tree", SHEET), ("turn", "white"), ("algo", "alphabeta")]);
    let shared = Board::from_link(&board.link().to_string()).unwrap();
    assert_eq!(steps(&shared, "alphabeta"), steps(&board, "alphabeta"));
    assert!(shared.sentence().to_string().starts_with("MIN moves first"));
}
