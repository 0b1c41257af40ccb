// The host's form for the game's options in the waiting room. Each choice is stored at once.
/** @import {State} from "../../kit/types.js" */
/** @import {Values} from "../../site/options-form.js" */
import { html, keep } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { gameOptions } from "../../site/game-options.js";
import { messageOf } from "../../site/page.js";
import { change, game, late, latest, page } from "../connection/session.js";
import { loadStyles, toast } from "../widgets/widgets.js";

const script = page.dataset.optionsScript;
if (script) loadStyles(`games/${game.id}/create.css`);

/** @param {State} state */
const seatNames = (state) => state.seats.map((player) => player?.display_name ?? null);

export async function roomOptions() {
  /** @type {Set<() => Promise<Values>>} */
  const unsaved = new Set();
  let saving = Promise.resolve();
  let inHand = 0;

  /** One at a time and in order, so that the last choice is the one that holds. */
  function save(/** @type {() => Promise<Values>} */ changes) {
    if (unsaved.has(changes)) return;
    unsaved.add(changes);
    inHand++;
    saving = saving.then(async () => {
      unsaved.delete(changes);
      try {
        await change({ options: await changes() });
        inHand--;
      } catch (problem) {
        inHand--;
        toast(t("host-not-saved", { reason: messageOf(problem) }));
        draw(latest);
      }
    });
  }

  if (script) await late(import(script));
  const setup = { script, values: latest.options, seats: seatNames(latest), onChange: save };
  const form = await gameOptions(game.options, setup);

  /** @param {State} state */
  function draw(state) {
    form.update({ values: inHand ? undefined : state.options, seats: seatNames(state) });
    const obstacle = html("p", { class: "error", role: "status" }, state.cannot_start);
    return [keep(form.element), obstacle];
  }
  return { draw, finish: () => form.finish({ mayAsk: false }) };
}
