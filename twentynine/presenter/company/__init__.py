"""The people at a table with friends: who they are, and what each is shown of the others."""
