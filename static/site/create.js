import { currentGuest, ensureGuest, request, url } from "../kit/api.js";
import { html } from "../kit/dom.js";
import { sitDown } from "../kit/fairness.js";
import { t } from "../kit/words.js";
import { gameOptions } from "./game-options.js";
import { optionsForm } from "./options-form.js";
import { departWith, find, messageOf } from "./page.js";
import { LIVE_CLOCKS, settingsForm } from "./settings/form.js";
import { whenChooser } from "./settings/when.js";

/** @type {HTMLFormElement} */
const form = find("#create");
/** @type {HTMLButtonElement} */
const submit = find(".form-foot button");
const more = find("#more-options");
const game = JSON.parse(form.dataset.game ?? "");
const alert = find(".form-foot .error");
const typedName = () => String(new FormData(form).get("name")).trim();

async function becomeGuest() {
  if (!(await currentGuest())) await ensureGuest(typedName() || t("create-guest"));
}

const SEATS = {
  title: t("create-seats"),
  description: t("create-seats-help"),
};
const WATCH = {
  type: "boolean",
  title: t("create-watch"),
  description: t("create-watch-help"),
};
const seatingPlace = html("div");
const seatingFold = html("div", { class: "options" }, seatingPlace);
/** @type {ReturnType<typeof optionsForm> | undefined} */
let seating;
/** @type {number | undefined} */
let seatsWanted;

/** Offers only the numbers of seats that the chosen options can be played with. */
function offerSeats() {
  const counts = [...Array(game.max_players + 1).keys()]
    .slice(game.min_players)
    .filter(options.fits);
  // Spare seats cost nothing, unless the game waits for them all to be taken.
  const few = counts.find((count) => count > 1) ?? counts[0];
  const { slow, auto_start: isExact } = when.values();
  const seats = counts.find((count) => count === seatsWanted) ?? (isExact ? few : counts.at(-1));
  seating = optionsForm(
    {
      properties: {
        seats: { ...SEATS, ...(isExact && { description: "" }), enum: counts },
        watch: WATCH,
      },
    },
    {
      values: { seats, watch: seating?.values().watch },
      onChange(values, name) {
        if (name === "seats") seatsWanted = values.seats;
        options.update({ seats: values.watch ? [] : [t("create-you")] });
        if (slow) estimate(seatsWanted ?? few);
      },
    },
  );
  seatingPlace.replaceChildren(seating.element);
  if (slow) estimate(seats === seatsWanted ? Number(seats) : few);
}

/** @param {number} seats */
const estimate = (seats) => when.estimate({ game: game.id, seats, options: options.chosen() });

const when = whenChooser((changed) => {
  const { slow, auto_start: isExact } = when.values();
  if (changed === "slow") {
    const usual = (/** @type {string} */ name) => [name, game.options.properties[name].default];
    const undone = Object.fromEntries(Object.keys(game.slow_options).map(usual));
    options.update({ values: { ...options.chosen(), ...(slow ? game.slow_options : undone) } });
    liveSettings.element.hidden = slow;
  }
  (isExact ? find("#when") : seatingFold).append(seatingPlace);
  offerSeats();
});

const options = await gameOptions(game.options, {
  script: form.dataset.script,
  seats: [t("create-you")],
  folded: more,
  becomeGuest,
  onChange: offerSeats,
}).catch((problem) => {
  alert.textContent = messageOf(problem);
  throw problem;
});
const settings = settingsForm({ only: ["pace", "chat", "spectators", "listed"] });
const liveSettings = settingsForm({
  only: ["turn_seconds", "wait_for_everyone"],
  clocks: LIVE_CLOCKS,
});
offerSeats();
find("#game-options").replaceWith(options.element);
if (game.slow_options) find("#when").append(...when.elements);
more.append(seatingFold, settings.element, liveSettings.element);

async function createTable() {
  await options.finish();
  const { seats, watch } = seating?.values() ?? {};
  await ensureGuest(typedName());
  const { id } = await request("POST", "/api/tables", {
    game: game.id,
    seats,
    options: await options.values(),
    settings: { ...settings.values(), ...(when.values().slow ? when : liveSettings).values() },
    passphrase: new FormData(form).get("passphrase") ?? undefined,
  });
  if (!watch) await sitDown(id);
  return url(`/t/${id}`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  departWith(submit, alert, createTable);
});
// A browser cannot point at a wrong value that is folded away.
form.addEventListener(
  "invalid",
  ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""),
  { capture: true },
);
submit.disabled = false;
