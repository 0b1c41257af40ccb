// What an upload may ask: which year or series, and whether its guesses at tracks are right.
/** @import {TrackType} from "../types.js" */
import { html } from "../../../kit/dom.js";
import { t } from "../../../kit/words.js";
import { TRACK_TYPES, trackName } from "../words.js";

/** @param {() => void} onAnswer */
export function questions(onAnswer) {
  const element = html("div", { class: "options" });
  /** @type {Map<string, HTMLSelectElement>} */
  const choices = new Map();
  /** @type {Map<string, {select: HTMLSelectElement, guess: string}>} */
  const tracks = new Map();
  const trackFields = html("fieldset", { class: "options" });

  function forgetTracks() {
    tracks.clear();
    trackFields.remove();
  }

  return {
    element,
    forget() {
      choices.clear();
      forgetTracks();
      element.replaceChildren();
    },
    /** @param {{name: string, values: string[]}} choice */
    ask({ name, values }) {
      choices.get(name)?.parentElement?.remove();
      const onchange = () => {
        forgetTracks();
        onAnswer();
      };
      const options = (name === "year" ? values.toReversed() : values).map((value) =>
        html("option", { value }, value),
      );
      const select = html(
        "select",
        { onchange },
        html("option", { value: "" }, t("upload-choose")),
        options,
      );
      choices.set(name, select);
      element.append(html("label", { class: "field" }, t("upload-which", { name }), select));
      select.focus();
    },
    /** A track that has been corrected is no longer a guess, but stays on the list. @param {Record<string, string>} guesses */
    offerTracks(guesses) {
      if (tracks.size > 0 || Object.keys(guesses).length === 0) return;
      const fields = Object.entries(guesses).map(([track, guess]) => {
        const option = (/** @type {TrackType} */ type) =>
          html("option", { value: type, selected: type === guess }, trackName(type));
        const select = html("select", { onchange: onAnswer }, TRACK_TYPES.map(option));
        tracks.set(track, { select, guess });
        return html("label", { class: "field" }, html("bdi", { translate: "no" }, track), select);
      });
      trackFields.replaceChildren(html("legend", null, t("upload-guesses")), ...fields);
      element.append(trackFields);
    },
    /** @returns {Record<string, string>} */
    answers() {
      const corrected = [...tracks].filter(([, { select, guess }]) => select.value !== guess);
      const lines = corrected.map(
        ([track, { select }]) => `"${track.replaceAll('"', '""')}",${select.value}`,
      );
      const chosen = [...choices].map(([name, select]) => [name, select.value]);
      return { ...Object.fromEntries(chosen), tracks: lines.join("\n") };
    },
  };
}
