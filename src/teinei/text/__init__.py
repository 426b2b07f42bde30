"""Language-independent text processing: markup, sentences, quotations and edits."""
