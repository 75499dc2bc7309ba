"""A project's own tables: their editor, their files, and the documents that print them."""
