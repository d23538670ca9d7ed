"""The teacher's pages read the request, call an action and show the result."""
