// The host's controls for the table as a whole.
/** @import {State} from "../../kit/types.js" */
import { request, url } from "../../kit/api.js";
import { html, keep } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { LIVE_CLOCKS, settingsForm } from "../../site/settings/form.js";
import { change, game, isHost, latest, post, tablePath } from "../connection/session.js";
import { confirmFirst, liveDialog } from "../widgets/dialogs.js";
import { attempt, button, loadStyles } from "../widgets/widgets.js";
import { roomOptions } from "./host-options.js";

loadStyles("site/options-form.css");

export async function openHostControls() {
  const settings = settingsForm({
    values: latest.settings,
    clocks: game.slow_options ? undefined : LIVE_CLOCKS,
    skip: [
      ...(game.slow_options ? [] : ["slow"]),
      ...(latest.status === "waiting" ? [] : ["auto_start"]),
      ...(latest.settings.slow ? ["wait_for_everyone"] : []),
    ],
    onChange: (values, name) => attempt(() => change({ settings: { [name]: values[name] } })),
  });
  const options = latest.status === "waiting" ? await roomOptions() : null;
  const dialog = liveDialog(t("menu-host"), (state, close) => {
    if (!isHost(state)) return html("p", null, t("host-no-longer"));
    settings.update({ values: state.settings });
    return [
      state.status === "playing" && gameControls(state, close),
      state.status === "waiting" && [options?.draw(state), html("hr")],
      keep(settings.element),
      button(t("host-done"), close, { look: "primary" }),
      button(t("host-delete"), deleteTable, { look: "quiet", picture: "warning" }),
    ];
  });
  dialog.addEventListener("close", () => latest.status === "waiting" && options?.finish());
}

/**
 * @param {State} state
 * @param {() => void} close
 */
function gameControls({ paused, settings }, close) {
  const pause = () => post(paused ? "/resume" : "/pause").then(close);
  const end = () => {
    close();
    confirmFirst(t("host-end-question"), t("host-end-warning"), {
      [t("host-end-scored")]: () => post("/end", { scored: true }),
      [t("host-end-unscored")]: () => post("/end", { scored: false }),
    });
  };
  return html(
    "div",
    { class: "table-menu" },
    button(paused ? t("host-resume") : t("host-pause", { slow: settings.slow }), pause, {
      picture: paused ? "play" : "pause",
    }),
    button(t("host-end"), end, { picture: "flag" }),
  );
}

function deleteTable() {
  confirmFirst(t("host-delete-question"), t("host-delete-warning"), {
    async [t("host-delete-confirm")]() {
      await request("DELETE", tablePath);
      location.assign(url("/"));
    },
  });
}
