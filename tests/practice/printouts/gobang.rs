use super::{assert_matches, board, check, refusal};

const SPARSE: &str = "5 5 2\n1 2 1\n3 0 2";
const DENSE: &str = "0 0 0 0 0\n0 0 1 0 0\n0 0 0 0 0\n2 0 0 0 0\n0 0 0 0 0";

#[test]
fn every_array_in_a_printout_is_checked() {
    let board = board("gobang", Some(SPARSE), &[("algo", "save")]);
    for sparse in [
        SPARSE,
        "[[5, 5, 2], [1, 2, 1], [3, 0, 2]]",
        "rows=5 cols=5 count=2\nrow=1 col=2 value=1\nrow=3 col=0 value=2",
        "第0行：5 5 2\n第1行：1 2 1\n第2行：3 0 2",
        "0\t5\t5\t2\n1\t1\t2\t1\n2\t3\t0\t2",
        "5 5 2\n1 2 1\n3 0 2\n从文件读回：\n5 5 2\n1 2 1\n3 0 2",
    ] {
        let printout = |restored: &str| {
            format!("原始 5*5 数组\n{DENSE}\nsum = 2\n{sparse}\n恢复后\n{restored}")
        };
        assert_matches(&board, &printout(DENSE));
        assert!(!check(&board, &printout(&DENSE.replace('2', "1"))).matches(), "{sparse}");
        assert!(!check(&board, &sparse.replace("3", "4")).matches(), "{sparse}");
    }
    assert_eq!(check(&board, "稀疏数组\n5 5 2\n1 2 1\n3 7 2").quote, Some((4, "3 7 2".into())));
    assert!(refusal(&board, "5 5 2\n1 NaN 1\n3 0 2").starts_with("Line 2, column 3: “NaN”"));
}
