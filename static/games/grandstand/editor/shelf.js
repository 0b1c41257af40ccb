// The list of seasons, with what can be done to each.
/** @import {Offer} from "../create/content.js" */
import { request, url } from "../../../kit/api.js";
import { openDialog } from "../../../kit/dialog.js";
import { html, render } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../kit/words.js";
import { messageOf } from "../../../site/page.js";
import { CONTENT, exportOf, fetchOffers, fetchSeason, titleOf } from "../create/content.js";
import { fitPanel } from "../create/fit.js";
import { uploader } from "../create/upload.js";
import { MAX_TITLE, store } from "./draft.js";
import { button } from "./fields.js";

/**
 * @param {() => Promise<void>} becomeGuest
 * @param {string} [justSaved]
 */
export async function shelf(becomeGuest, justSaved) {
  let offers = await fetchOffers();
  const list = html("ul", { class: "season-shelf" });
  const files = uploader(
    offers.filter(({ shipped }) => shipped),
    becomeGuest,
    async ({ id }) => {
      await refresh(id);
      const season = await fetchSeason(id);
      fit.replaceChildren(season.real ? fitPanel(id, season) : "");
    },
  );
  const fit = html("div");
  files.element.append(fit);
  files.element.open = offers.every(({ shipped }) => shipped);

  /** @param {string} [newest] */
  async function refresh(newest) {
    offers = await fetchOffers();
    justSaved = newest;
    draw();
  }

  function draw() {
    const own = offers.filter(({ shipped }) => !shipped).toReversed();
    render(list, [...own, ...offers.filter(({ shipped }) => shipped)].map(box));
  }

  /** @param {Offer} offer */
  function box(offer) {
    const { id, note, shipped, isFitted } = offer;
    const title = titleOf(offer, offers);
    const link = (/** @type {string} */ href, look = "") => ({ href, class: ["button", look] });
    return html(
      "li",
      { class: "card stack", key: id },
      html(
        "h2",
        null,
        html("bdi", { translate: "no" }, title),
        " ",
        id === justSaved && html("span", { class: "tag" }, t("shelf-new")),
      ),
      html("p", { class: "muted" }, note ?? t("shelf-shipped")),
      html(
        "div",
        { class: "row" },
        html(
          "a",
          link(url(`/games/grandstand/new?season=${id}`), "primary"),
          icon("flag"),
          t("shelf-race"),
        ),
        html("a", link(`#edit=${id}`), icon("settings"), t("shelf-edit")),
        isFitted && button(t("shelf-fit"), () => showFit(offer), "chart"),
        html("a", { ...link(exportOf(id)), download: true }, icon("download"), t("shelf-download")),
        !shipped && [
          button(t("shelf-rename"), () => rename(offer)),
          button(t("shelf-remove"), () => remove(offer)),
        ],
      ),
    );
  }

  /** @param {Offer} offer */
  async function showFit({ id }) {
    openDialog(t("fit-title"), fitPanel(id, await fetchSeason(id)));
  }

  /** The name is part of a season, so this stores a copy and forgets the first. @param {Offer} offer */
  function rename({ id, label }) {
    const input = html("input", {
      value: label.slice(0, MAX_TITLE),
      required: true,
      maxlength: MAX_TITLE,
      dir: "auto",
      autofocus: true,
    });
    ask(
      t("shelf-rename"),
      html("label", { class: "field" }, t("edit-season-name"), input),
      t("shelf-rename"),
      async () => {
        const copy = await store({ ...(await fetchSeason(id)), name: input.value });
        if (copy.id !== id) await request("DELETE", `${CONTENT}/${id}`);
      },
    );
    input.select();
  }

  /** @param {Offer} offer */
  function remove({ id, label }) {
    ask(
      t("shelf-remove-question", { season: label }),
      html("p", null, t("shelf-remove-help")),
      t("shelf-remove"),
      () => request("DELETE", `${CONTENT}/${id}`),
    );
  }

  /** @param {string} title @param {Node} body @param {string} label @param {() => Promise<unknown>} work */
  function ask(title, body, label, work) {
    const alert = html("p", { class: "error", role: "alert" });
    const submit = html("button", { class: "button primary" }, label);
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      submit.disabled = true;
      try {
        await work();
        await refresh();
        dialog.close();
      } catch (problem) {
        alert.textContent = messageOf(problem);
        submit.disabled = false;
      }
    };
    const dialog = openDialog(
      title,
      html("form", { class: "stack", onsubmit }, body, alert, submit),
    );
  }

  draw();
  return html(
    "div",
    { class: "stack" },
    html("h1", null, t("shelf-title")),
    html("div", { class: "card options season-bring" }, files.element),
    list,
  );
}
