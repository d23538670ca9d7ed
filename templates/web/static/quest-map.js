// The arrow keys go from one lit space of a quest's map to the next, starting from the hero who is to play.

import { isCommand } from "./keys.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDEWAYS_COST = 2;

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Infinite for what is not ahead. */
function effort(from, to, [east, south]) {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const ahead = x * east + y * south;
  return ahead > 1 ? ahead + SIDEWAYS_COST * Math.abs(x * south - y * east) : Infinity;
}

document.addEventListener("keydown", (event) => {
  const direction = DIRECTIONS[event.key];
  const spots = [...document.querySelectorAll(".map:not([inert]) .spot")];
  if (!direction || !spots.length || !isCommand(event)) return;
  event.preventDefault();
  const from = centre(event.target.closest(".spot") ?? document.querySelector(".pawn.up").closest(".place"));
  const efforts = spots.map((spot) => effort(from, centre(spot), direction));
  const least = Math.min(...efforts);
  if (least < Infinity) spots[efforts.indexOf(least)].focus();
});
