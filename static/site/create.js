import { currentGuest, ensureGuest, request, url } from "../kit/api.js";
import { html } from "../kit/dom.js";
import { sitDown } from "../kit/fairness.js";
import { t } from "../kit/words.js";
import { gameOptions } from "./game-options.js";
import { optionsForm, settingsForm } from "./options-form.js";
import { departWith, find, messageOf } from "./page.js";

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
/** @type {ReturnType<typeof optionsForm> | undefined} */
let seating;
/** @type {number | undefined} */
let seatsWanted;

/** Offers only the numbers of seats that the chosen options can be played with. */
function offerSeats() {
  const counts = [...Array(game.max_players + 1).keys()]
    .slice(game.min_players)
    .filter(options.fits);
  const seats = counts.find((count) => count === seatsWanted) ?? counts.at(-1);
  seating = optionsForm(
    { properties: { seats: { ...SEATS, enum: counts }, watch: WATCH } },
    {
      values: { seats, watch: seating?.values().watch },
      onChange(values, name) {
        if (name === "seats") seatsWanted = values.seats;
        options.update({ seats: values.watch ? [] : [t("create-you")] });
      },
    },
  );
  seatingPlace.replaceChildren(seating.element);
}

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
const settings = settingsForm({ skip: ["locked"] });
offerSeats();
find("#game-options").replaceWith(options.element);
more.append(seatingPlace, settings.element);

async function createTable() {
  await options.finish();
  const { seats, watch } = seating?.values() ?? {};
  await ensureGuest(typedName());
  const { id } = await request("POST", "/api/tables", {
    game: game.id,
    seats,
    options: await options.values(),
    settings: settings.values(),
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
