//! What earlier releases stored still opens. Lines are only ever added to the golden file.

use stepboard::board::Board;
use stepboard::text::speaking;

#[test]
fn what_the_browser_kept_shows_what_it_showed() {
    let rows = include_str!("golden-stored.tsv").lines().skip(1);
    for row in rows.map(|line| line.split('\t').collect::<Vec<_>>()) {
        let [link, storage, actions, expected] = row[..] else { panic!("{row:?}") };
        let mut board = Board::from_link(link).unwrap();
        let storage: Vec<(String, String)> = serde_json::from_str(storage).unwrap();
        storage.into_iter().for_each(|(key, value)| board.store(&key, Some(value)));
        for (id, value) in actions.split(';').filter_map(|action| action.split_once('=')) {
            board.handle(&stepboard::puzzle::Input::Action { id, value }).unwrap();
        }
        let shown = match board.attempt() {
            Some(attempt) => {
                format!("{} {}/{}", attempt.student(), attempt.score().right, attempt.score().total)
            }
            None => speaking(Default::default(), || serde_json::to_string(&board.frame()).unwrap()),
        };
        assert!(shown.contains(expected), "{link}: no “{expected}” in {shown}");
    }
}
