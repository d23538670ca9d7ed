"""The teacher's pages, which read the request, call an action and show the result."""
