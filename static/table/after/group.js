// What a group may do next: become a club, go back to theirs, or try another game.
/** @import {State} from "../../kit/types.js" */
import { ApiError, request, staticUrl, url } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { game, latest, post } from "../connection/session.js";
import { club, wayHome } from "../people/club.js";
import { nameForm } from "../people/naming.js";
import { button, linkButton, whileBusy } from "../widgets/widgets.js";

/** @param {State} state */
const peopleAt = ({ seats }) => seats.filter((player) => player?.member).length;

/** @param {State} state @param {boolean} isInsider */
export function clubButton(state, isInsider) {
  if (club) {
    return linkButton(
      t("club-back"),
      url(wayHome()),
      "home",
      state.dealt ? { class: "button primary big" } : {},
    );
  }
  const mayKeep = isInsider && !state.in_club && peopleAt(state) > 1;
  return mayKeep && button(t("club-keep"), keepGroup, { picture: "person" });
}

function keepGroup() {
  const secret = html("input", { type: "password", autocomplete: "current-password" });
  const asking = html("label", { class: "field", hidden: true }, t("club-keep-passphrase"), secret);
  const form = nameForm(t("club-keep-name"), t("club-keep-confirm"), async (name) => {
    try {
      const { id } = await post("/club", { name, passphrase: secret.value });
      location.assign(url(`/c/${id}`));
    } catch (problem) {
      if (problem instanceof ApiError && problem.code === "passphrase") asking.hidden = false;
      throw problem;
    }
  });
  form.input.autocomplete = "off";
  openDialog(t("club-keep"), html("p", null, t("club-keep-why")), asking, form.element);
  form.input.focus();
}

/** @param {(game: string) => Promise<unknown>} choose */
export async function offerOtherGames(choose) {
  /** @type {{id: string, name: string, max_players: number}[]} */
  const games = await request("GET", "/api/games");
  const box = (/** @type {typeof games[0]} */ { id, name, max_players }) =>
    html(
      "button",
      {
        type: "button",
        class: "button result-other-game",
        disabled: peopleAt(latest) > max_players,
        onclick: (/** @type {any} */ event) => whileBusy(event.currentTarget, () => choose(id)),
      },
      html("img", { src: staticUrl(`games/${id}/card.svg`), alt: "", width: 80, height: 48 }),
      peopleAt(latest) > max_players
        ? t("other-game-too-small", { name, most: max_players })
        : name,
    );
  openDialog(t("other-game"), games.filter(({ id }) => id !== game.id).map(box));
}
