//! The words of the Share dialog.

words! {
    share => "Share";
    share_preview => "Preview";
    share_title => "Title";
    share_code => "Pseudocode";
    share_structure => "Data structures";
    share_counters => "Counters";
    share_note => "The idea";
    share_autoplay => "Start playing when opened";
    share_base => "Address of the stepboard site";
    share_link => "Link";
    share_embed => "Embed";
    share_download => "Download";
    share_selected => "The clipboard is blocked here. The text is selected: copy it with Ctrl+C or ⌘C.";
    share_qr => "The link as a QR code";
    share_save_qr => "Download the QR code";
    share_local => "Others cannot open this link: it points to your own computer. Send them the board as one file, or give the address of a published stepboard site.";
    share_guessed => "This link needs stepboard.html to be published beside stepboard.js. If it is not, give the address of a stepboard site, or send the board as one file.";
    share_long => "This link has over 2,000 characters, and chat and mail programs may cut it. One file is safer.";
    share_too_large => "This board is too large for a link. Send it as one file.";
    share_file => "Download this board";
    share_file_hint => "One HTML file that needs no network.";
    share_host => "Embed it as";
    share_snippet => "Text to paste";
    share_iframe => "iframe: any page, a learning platform, pandoc";
    share_element => "Element: a page that may run scripts";
    share_markdown => "Markdown link";
    share_reveal => "reveal.js slide";
    share_jupyter => "Jupyter cell";
    share_still => "This step as a picture";
    share_dark => "Pictures in dark colours";
    share_with_structure => "Pictures include the stack or queue";
    share_pages => "Pages to print";
    share_moves => "Move numbers to show";
    share_gif => "An animation";
    share_strip => "A strip to print";
    share_steps => "Steps";
    share_steps_hint => "Write steps as 0, 5, 10-20, or as 0-1000/50 for every 50th.";
    share_trace => "The trace, a line a step";
    share_text => "Text";
    share_jsonl => "JSON lines";
    share_working => "Making {name}…";
    share_cancel => "Cancel";
    share_failed => "{name} could not be made: {cause}";
    share_trace_cut => "The run goes on: the file has its first 100,000 steps. The command line prints them all.";
}
