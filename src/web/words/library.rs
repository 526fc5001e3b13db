//! The words of My boards.

words! {
    library => "My boards";
    library_hint => "Every board that you edit, play or open is kept here, in this browser only.";
    library_empty => "Nothing is here yet.";
    library_all => "All";
    library_collection => "Collections";
    library_board => "Boards";
    library_score => "Scores in Predict";
    library_exercise => "Exercises";
    library_more => "Show more";
    library_name => "Name";
    library_open => "Open {name}";
    library_delete => "Delete {name}";
    library_deleted => "Deleted.";
    library_damaged => "Damaged";
    library_export => "Export all";
    library_import => "Import…";
    library_imported => "Boards added: {count}. Nothing that was here has changed.";
    library_blocked => "This browser does not let the page keep anything, so your work will go when it closes. Save it as a file to keep it.";
    library_full => "The browser has no room for your latest work. Nothing older has been dropped. Delete some boards, or save this one as a file.";
    library_nearly_full => "The browser's room for boards is nearly used up. Export them, and delete some.";
}
