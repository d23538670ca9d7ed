"""How a class has done: `reading` fills the `model`, from which come the `levels` to suggest and the `tables`."""
