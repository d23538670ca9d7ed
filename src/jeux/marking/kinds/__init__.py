"""Each module holds what an answer says against one kind of key."""
