import { currentGuest, ensureGuest, request, url } from "../kit/api.js";
import { sitDown } from "../kit/fairness.js";
import { optionsForm, settingsForm } from "./options-form.js";
import { departWith, find, messageOf } from "./page.js";

/**
 * A game with content draws its own part of the form: its create.js exports `mount(root, page)`,
 * which is given a Page and gives back a ContentChooser.
 * @typedef {object} Page
 * @property {() => Promise<void>} becomeGuest for what must be stored before a name is typed
 *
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
const alert = find(".form-foot .error");
const typedName = () => String(new FormData(form).get("name")).trim();

async function becomeGuest() {
  if (!(await currentGuest())) await ensureGuest(typedName() || "Guest");
}

/** @returns {Promise<ContentChooser>} */
async function contentChooser() {
  if (!form.dataset.script) return { draws: [], values: async () => ({}) };
  try {
    const { mount } = await import(form.dataset.script);
    return await mount(find("#game-content"), { becomeGuest });
  } catch (problem) {
    alert.textContent = messageOf(problem);
    throw problem;
  }
}

const content = await contentChooser();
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
  const { seats, watch } = seating.values();
  await ensureGuest(typedName());
  const { id } = await request("POST", "/api/tables", {
    game: game.id,
    seats,
    options: { ...options.values(), ...(await content.values()) },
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
