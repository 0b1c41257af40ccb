import { ensureGuest, request, url } from "../kit/api.js";
import { sitDown } from "../kit/fairness.js";
import { optionsForm, settingsForm } from "./options-form.js";
import { departWith, find } from "./page.js";

/**
 * What `mount(root, game)` of a game's own create.js gives back.
 * @typedef {object} ContentChooser
 * @property {string[]} draws the options that it asks for itself
 * @property {() => Promise<Record<string, unknown>>} values is called once there is a guest
 */

/** @type {HTMLFormElement} */
const form = find("#create");
/** @type {HTMLButtonElement} */
const submit = find(".form-foot button");
const more = find("#more-options");
const game = JSON.parse(form.dataset.game ?? "");

/** @type {ContentChooser} */
const content = form.dataset.script
  ? (await import(form.dataset.script)).mount(find("#game-content"), game)
  : { draws: [], values: async () => ({}) };

const options = optionsForm(game.options, { skip: content.draws, folded: more });
const seating = optionsForm({
  properties: {
    seats: {
      title: "Seats",
      description: "Any that are still empty at the start are taken away.",
      enum: [...Array(game.max_players + 1).keys()].slice(game.min_players),
      default: game.max_players,
    },
    watch: { type: "boolean", title: "I will only watch", description: "You are still the host." },
  },
});
const settings = settingsForm({ skip: ["locked"] });
find("#game-options").append(...options.element.children);
more.append(seating.element, settings.element);

async function createTable() {
  const typed = new FormData(form);
  const { seats, watch } = seating.values();
  await ensureGuest(String(typed.get("name")).trim());
  const { id } = await request("POST", "/api/tables", {
    game: game.id,
    seats,
    options: { ...options.values(), ...(await content.values()) },
    settings: settings.values(),
    passphrase: typed.get("passphrase") ?? undefined,
  });
  if (!watch) await sitDown(id);
  return url(`/t/${id}`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  departWith(submit, find(".form-foot .error"), createTable);
});
// A browser cannot point at a wrong value that is folded away.
form.addEventListener(
  "invalid",
  ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""),
  { capture: true },
);
submit.disabled = false;
