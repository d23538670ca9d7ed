"""The teacher's pages: read the request, call one action, show the result."""
