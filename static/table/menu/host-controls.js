// The host's controls for the table as a whole.
/** @import {State} from "../../kit/types.js" */
import { request, url } from "../../kit/api.js";
import { html, keep } from "../../kit/dom.js";
import { settingsForm } from "../../site/options-form.js";
import { change, isHost, latest, post, tablePath } from "../connection/session.js";
import { confirmFirst, liveDialog } from "../widgets/dialogs.js";
import { attempt, button, loadStyles } from "../widgets/widgets.js";
import { roomOptions } from "./host-options.js";

loadStyles("site/options-form.css");

export async function openHostControls() {
  const settings = settingsForm({
    values: latest.settings,
    onChange: (values, name) => attempt(() => change({ settings: { [name]: values[name] } })),
  });
  const options = latest.status === "waiting" ? await roomOptions() : null;
  const dialog = liveDialog("Host’s controls", (state, close) => {
    if (!isHost(state)) return html("p", null, "Someone else is the host now.");
    settings.update({ values: state.settings });
    return [
      state.status === "playing" && gameControls(state, close),
      state.status === "waiting" && [options?.draw(state), html("hr")],
      keep(settings.element),
      button("Done", close, { look: "primary" }),
      button("Delete the table…", deleteTable, { look: "quiet", picture: "warning" }),
    ];
  });
  dialog.addEventListener("close", () => latest.status === "waiting" && options?.finish());
}

/**
 * @param {State} state
 * @param {() => void} close
 */
function gameControls({ paused }, close) {
  const pause = () => post(paused ? "/resume" : "/pause").then(close);
  const end = () => {
    close();
    confirmFirst("End the game now?", "It cannot be started again.", {
      "Score it as it stands": () => post("/end", { scored: true }),
      "End with no result": () => post("/end", { scored: false }),
    });
  };
  return html(
    "div",
    { class: "table-menu" },
    button(paused ? "Resume" : "Pause", pause, { picture: paused ? "play" : "pause" }),
    button("End the game…", end, { picture: "flag" }),
  );
}

function deleteTable() {
  confirmFirst(
    "Delete the table?",
    "The game, its replay and its chat will be gone for everyone.",
    {
      async Delete() {
        await request("DELETE", tablePath);
        location.assign(url("../../../../../.."));
      },
    },
  );
}
