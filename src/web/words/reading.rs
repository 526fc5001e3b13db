//! The words of "How it was read".

words! {
    reading_title => "How it was read";
    reading_which => "Which did you mean?";
    reading_symbol => "What “{symbol}” means";
    reading_space => "space" in "the symbol";
    reading_lines => "Your text. The lines that were used are marked.";
    reading_used => "used" in "of a line";
}
