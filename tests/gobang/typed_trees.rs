//! A tree from an exercise sheet.

use serde_json::json;

use super::common::tree::{act, links, nodes};
use super::*;
use stepboard::scene::View;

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
    let in_a_sentence = format!("(#v1/gobang?turn=white&tree={SHEET}).");
    assert_eq!(
        steps(&Board::from_link(&in_a_sentence).unwrap(), "minimax"),
        steps(&board, "minimax")
    );
}

fn leaves(board: &Board) -> Vec<String> {
    let mut leaves = nodes(&board.scene(&View::default()));
    leaves.retain(|label| label.starts_with('L') && !label.starts_with("L,"));
    leaves.iter().map(|label| label.split(", ").nth(1).unwrap().to_owned()).collect()
}

#[test]
fn a_leaf_is_edited_or_the_tree_drawn_anew_and_undo_takes_it_back() {
    let mut board = board(&[("tree", "((1,2),(3,4))"), ("algo", "minimax"), ("mode", "edit")]);
    let third =
        links(&board.scene(&View::default())).into_iter().find(|it| it.label.starts_with("L3"));
    act(&mut board, "tree-go", &third.unwrap().value);
    act(&mut board, "leaf-value", "-7");
    assert_eq!(leaves(&board), ["1", "2", "−7", "4"]);
    act(&mut board, "random-width", "3");
    act(&mut board, "random", "");
    assert_eq!(leaves(&board).len(), 27);
    board.handle(&stepboard::puzzle::Input::Undo).unwrap();
    assert_eq!(leaves(&board), ["1", "2", "−7", "4"]);

    let random = |seed| leaves(&super::board(&[("tree", "random 2x4"), ("seed", seed)]));
    assert!(random("1").len() == 16 && random("1") == random("1") && random("1") != random("2"));
    assert!(board.configure(&options(&[("tree", "random 14x2")])).is_err());
}

#[test]
fn a_student_gives_each_alpha_beta_and_cut() {
    let mut board =
        board(&[("tree", "((3,12),(2,4))"), ("algo", "alphabeta"), ("mode", "predict")]);
    for answer in ["3", "search", "12", "+3", "2", "prune", "3"] {
        board.answer(answer).unwrap();
    }
    let quiz = board.quiz().unwrap();
    assert_eq!((quiz.right(), quiz.question()), (6, None));
    let fault = quiz.marks()[2].fault.as_ref().unwrap().to_string();
    assert_eq!(fault, "MIN moves at B, so β is the smaller of 3 and 12.");
}

#[test]
fn a_student_names_the_skipped_leaves_of_a_tree_of_their_own() {
    let board = board(&[("tree", SHEET), ("algo", "alphabeta"), ("ask", "skipped")]);
    let exercise = board.set_exercise(&Options::default()).unwrap();
    for (answer, right) in [("L6, L5", 1), ("5-6", 1), ("5", 0), ("0", 0), ("4-6", 0)] {
        let mut attempt = exercise.attempt("ada").unwrap();
        assert!(attempt.answer("10").is_err());
        attempt.answer(answer).unwrap();
        let score = exercise.resume(&attempt.code()).unwrap().score();
        assert_eq!((score.right, score.total, score.finished), (right, 1, true), "{answer}");
    }
    let personal = board.set_exercise(&options(&[("personal", "true")])).unwrap();
    let own = |student| {
        let mut board = Board::from_link(&personal.link().to_string()).unwrap();
        board.start_exercise(student, None).unwrap();
        leaves(&board)
    };
    assert!(own("ada").len() == 9 && own("ada") == own("ada") && own("ada") != own("bob"));
}

#[test]
fn a_tree_that_is_opened_as_a_file_is_told_where_it_belongs() {
    let source = stepboard::source::Source::from_text("((3,12,8),(2,4,6),(14,5,2))\n");
    let refusal = (stepboard::gobang::KIND.read)(&source).err().unwrap();
    assert!(refusal.to_string().contains("the option “tree”"), "{refusal}");
}
