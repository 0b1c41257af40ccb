// The button on a how-to-play page that starts the guided game.
import { departWith, find } from "./page.js";
import { learnNow } from "./play-now.js";

const button = find("#learn");
button.addEventListener("click", () =>
  departWith(button, find("#learn-error"), () => learnNow(button.dataset.game ?? "")),
);
