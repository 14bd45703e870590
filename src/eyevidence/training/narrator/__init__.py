"""`train narrator`: a language model taught a field's text, then a clinic's approved wording."""
