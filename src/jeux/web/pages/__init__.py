"""One module for each tab: its routes, and the forms that they read."""
