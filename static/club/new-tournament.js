import { request, url } from "../kit/api.js";
import { html } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { gameOptions } from "../site/game-options.js";
import { optionsForm } from "../site/options-form.js";
import { departWith, find, messageOf } from "../site/page.js";
import { LIVE_CLOCKS, SLOW_CLOCKS, settingsForm } from "../site/settings/form.js";
import { WHEN } from "../site/settings/when.js";

/** @type {HTMLFormElement} */
const form = find("#create");
const [submit, alert, more] = [".form-foot button", ".form-foot .error", "#more-options"].map((s) =>
  find(s),
);
const game = JSON.parse(form.dataset.game ?? "");
const FORMATS = ["swiss", "knockout", "round-robin"];
const USUAL = { format: "swiss", rounds: 3, table_size: 4 };

const planPlace = html("div", { class: "contest-plan" });
let wanted = USUAL;
/** @type {ReturnType<typeof optionsForm>} */
let plan;

/** Offers only the sizes of table that the chosen options can be played at. */
function offerPlan() {
  const sizes = [...Array(game.max_players + 1).keys()]
    .slice(Math.max(2, game.min_players))
    .filter(options.fits);
  const labels = Object.fromEntries(
    FORMATS.map((format) => [format, t("contest-format", { format })]),
  );
  const properties = {
    format: {
      title: t("contest-format-title"),
      description: t("contest-format-help"),
      enum: FORMATS,
      "x-labels": labels,
    },
    rounds: { title: t("contest-rounds"), type: "integer", minimum: 1, maximum: 99 },
    table_size: {
      title: t("contest-table-size"),
      description: t("contest-table-size-help"),
      enum: sizes,
    },
  };
  plan = optionsForm(
    { properties },
    {
      values: {
        ...wanted,
        table_size: sizes.includes(wanted.table_size) ? wanted.table_size : sizes.at(-1),
      },
      onChange(values) {
        wanted = /** @type {typeof USUAL} */ (values);
        form.dataset.format = wanted.format;
      },
    },
  );
  planPlace.replaceChildren(plan.element);
}

const setup = { script: form.dataset.script, seats: [], folded: more, onChange: offerPlan };
const options = await gameOptions(game.options, setup).catch((problem) => {
  alert.textContent = messageOf(problem);
  throw problem;
});
const settings = settingsForm({ only: ["pace", "chat", "spectators"] });
const [liveClock, slowClock] = [LIVE_CLOCKS, SLOW_CLOCKS].map((clocks) =>
  settingsForm({ only: ["turn_seconds"], clocks }),
);
const when = optionsForm({ properties: { slow: WHEN } }, { onChange: ({ slow }) => setSlow(slow) });

/** @param {boolean} slow */
function setSlow(slow) {
  const usual = (/** @type {string} */ name) => [name, game.options.properties[name].default];
  const undone = Object.fromEntries(Object.keys(game.slow_options).map(usual));
  options.update({ values: { ...options.chosen(), ...(slow ? game.slow_options : undone) } });
  [liveClock.element.hidden, slowClock.element.hidden] = [slow, !slow];
}

offerPlan();
slowClock.element.hidden = true;
find("#game-options").replaceWith(planPlace, options.element);
if (game.slow_options) planPlace.after(when.element, slowClock.element);
more.append(settings.element, liveClock.element);

async function create() {
  await options.finish();
  const { format, rounds, table_size } = plan.values();
  const { slow } = when.values();
  const { id } = await request("POST", `/api/clubs/${form.dataset.club}/tournaments`, {
    game: game.id,
    format,
    table_size,
    rounds: format === "swiss" ? rounds : null,
    options: await options.values(),
    settings: { ...settings.values(), slow, ...(slow ? slowClock : liveClock).values() },
  });
  return url(`/tournaments/${id}`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  departWith(submit, alert, create);
});
submit.removeAttribute("disabled");
