//! The words of the dialog in which a program is run.

words! {
    run => "Run" in "a program";
    run_title => "Run a program";
    run_edit => "Edit and run";
    run_stop => "Stop";
    run_language => "Programming language";
    run_source => "Your program";
    run_paste => "Or paste your program below, just as it is.";
    run_input => "Input, if the program reads any";
    run_limits => "It runs on this device, with no network, for up to {seconds} seconds or {lines} lines.";
    run_loading => "Downloading the language, once…";
    run_starting => "Getting ready…";
    run_running => "Lines run: {lines}";
    run_at_line => "Line {line}: {cause}";
    run_too_long => "A program and its input may each have at most {most} characters.";
    run_failed => "The program could not be run: {cause}";
    run_never_started => "The program took too long to start.";
    run_copy => "Download a tracing copy";
    run_java => "Java runs in your own IDE: a tracing copy of the program records what it does.";
    run_java_next => "Run the downloaded {name} in a new project, so that your own file stays as it is. It writes stepboard-recording.jsonl. Open that here.";
    run_recording => "Open a recording";
    run_elsewhere => "This copy of stepboard plays recordings, but has no languages to run a program with. Use a full stepboard site, or `npx stepboard run FILE -o RECORDING`.";
}
