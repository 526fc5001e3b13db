//! The words of the toolbar, the transport and the common dialogs.

words! {
    puzzles => "Puzzles";
    algorithm => "Algorithm";
    options => "Options";
    mode => "Mode";
    mode_watch => "Watch";
    mode_predict => "Predict";
    mode_compare => "Compare";
    mode_play => "By hand";
    mode_edit => "Edit";
    compare_with => "Compare with";
    open => "Open…";
    more => "More";
    present => "Present";
    leave_present => "Stop presenting";
    theme => "Theme";
    theme_auto => "As the system";
    theme_light => "Light";
    theme_dark => "Dark";
    language => "Language";
    close => "Close";
    dismiss => "Dismiss";
    undo => "Undo";
    redo => "Redo";
    copy => "Copy";
    copied => "Copied.";
    copy_by_hand => "Select this text and copy it.";

    transport => "Playback";
    to_start => "To the start";
    back => "One step back";
    play => "Play";
    pause => "Pause";
    forward => "One step forward";
    to_end => "To the end";
    scrubber => "Position in the run";
    step => "Step";
    step_of => "Step {step} of {length}";
    of => "of {length}";
    speed => "Speed";
    stop_seeking => "Stop seeking";
    by_line => "step by line";
    line_back => "One line back";
    line_forward => "One line forward";
    zoom_in => "Zoom in";
    zoom_out => "Zoom out";
    zoom_fit => "Show the whole board";
    board_hint => "Press ? for the keys.";

    panels => "Panels";
    counters => "Counters";
    more_entries => "{count} more";
    empty => "empty";

    open_title => "Open a board";
    choose_file => "Choose a file…";
    drop_hint => "or drop one on the board";
    paste_label => "Or paste a board, a list of moves or a link";
    open_text => "Open the text";
    examples => "Examples";
    save_as => "Save this board as";
    saved => "Sent {name} to your downloads.";
    show_picture => "Nothing arrived? Show it here";
    save_picture => "Save the picture from its menu, or copy this text into a browser's address bar.";
    show_as_text => "Nothing arrived? Show it as text";
    open_example => "Open the classroom example";
    cannot_fetch => "Could not load {address}: {cause}";
    cannot_read => "Could not read the file. It may be damaged, or a folder.";
    not_stored => "The browser's storage is full or blocked, so this will be lost when the page closes. Save it as a file to keep it.";
    kept_elsewhere => "This board was too large for a link, and is kept only in the browser that made it. Ask for it as a file.";
    engine_stopped => "The engine stopped unexpectedly. The board is unchanged, and you can ask again.";
    crashed => "stepboard hit a fault of its own and stopped. Your board is safe.";
    recover => "Bring the board back";

    keys => "Keys";
    keys_play => "Space, F1";
    keys_play_does => "Play or pause";
    keys_step_does => "One step back or forward";
    keys_line_does => "One line of pseudocode back or forward";
    keys_ends_does => "To the start or the end";
    keys_cursor_does => "On the board: show a cursor, then press the cell under it";
    keys_arrows => "Arrows";
    keys_arrows_does => "Move the cursor, and hear what is under it; Esc hides it";
    keys_zoom_does => "Zoom in, out, or to the whole board; also Ctrl with the wheel, or a pinch";
    keys_undo_does => "Undo or redo";
}
