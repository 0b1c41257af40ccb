// What the marks on the road mean, where the screen has room to say.
import { html } from "../../kit/dom.js";
import { art } from "./pieces.js";
import { picture } from "./round/strip.js";

/** @type {[string, number, string][]} */
const MARKS = [
  ["msv", 1, "The President’s car"],
  ["spv", 1, "Armoured car: tough"],
  ["patrol_car", 1, "Patrol car"],
  ["spikes", 0.9, "On the traitor’s side"],
  ["shield", 2.6, "One shield of armour"],
  ["debris", 1.2, "Wreck: roll to pass"],
  ["crosshair", 2.4, "A shot from here"],
  ["blast", 0.8, "A ram from here"],
];

export function legend() {
  return html(
    "ul",
    { class: "st-legend", "aria-hidden": true },
    MARKS.map(([name, scale, words]) =>
      html(
        "li",
        null,
        picture(art(name, { transform: `scale(${scale})`, color: "var(--white)" })),
        words,
      ),
    ),
  );
}
