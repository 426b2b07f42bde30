"""Training the token tagger: label text, fine-tune a teacher, distil a student, export it."""
