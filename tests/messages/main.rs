//! Messages: how a template is filled, and that the catalogues and the source agree.

mod catalogues;

use stepboard::text;
use stepboard::text::Lang;

#[test]
fn a_users_words_are_never_read_as_a_template() {
    let title = "{title} [[x]] \u{1}";
    assert_eq!(text!("<{title}>", "《{title}》", title).marked(Lang::En), "<{title} [[x]] >");
}

#[test]
fn plurals_follow_the_value() {
    let boxes = |n: u32| text!("{n} {n|box|boxes}", "{n} 个箱子", n).to_string();
    assert_eq!([boxes(0), boxes(1), boxes(12345)], ["0 boxes", "1 box", "12,345 boxes"]);
}
