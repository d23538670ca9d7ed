// The keys that give a verdict, and the one that takes it back, are the same in the grid and beside the scans' doubts.

import { keyOf, signOf } from "./keys.js";

const SHARED = {
  j: "right", 1: "right", "+": "right", f: "wrong", 0: "wrong", "-": "wrong", v: "blank", " ": "blank",
  enter: "next", backspace: "undo", arrowleft: "left", arrowright: "forward", arrowup: "up", arrowdown: "down",
};

export const MAY_REPEAT = ["left", "forward", "up", "down"];

/** Returns the command of a key press, among the shared ones and the page's `own`. */
export function commandOf(event, own) {
  const commands = { ...SHARED, ...own };
  return commands[signOf(event)] ?? commands[keyOf(event)];
}
