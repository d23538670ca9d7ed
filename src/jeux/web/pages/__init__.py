"""Each tab has a module here, with its routes and the forms that they read."""
