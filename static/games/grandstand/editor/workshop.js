// The editor: a list of drivers, races or charts, beside the form for one of them.
/** @import {Draft, Part} from "./draft.js" */
import { html, render } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { recall, remember } from "../../../kit/storage.js";
import { t } from "../../../kit/words.js";
import { messageOf } from "../../../site/page.js";
import { fetchSeason, nameOf } from "../create/content.js";
import { draftOf, Fault, MAX_TITLE, seasonOf, store } from "./draft.js";
import { button, textField } from "./fields.js";
import { chartForm, driverForm, eventForm } from "./forms.js";

/** @type {Part[]} */
const PARTS = ["drivers", "events", "charts"];

/**
 * What is typed is kept on this device until it is saved, so a reload loses nothing.
 * @param {string} id
 * @param {() => Promise<void>} becomeGuest
 * @param {(id: string) => void} onSaved
 */
export async function workshop(id, becomeGuest, onSaved) {
  const original = await fetchSeason(id);
  const keptAs = `season-draft:${id}`;
  const name = t("edit-copy-name", { season: nameOf(original) }).slice(0, MAX_TITLE);
  const kept = recall(keptAs, /** @type {Draft | null} */ (null));
  const draft = kept ?? { ...draftOf(original), name };
  /** @type {Part} */
  let part = "drivers";
  let index = 0;
  /** @type {{label: string, undo: () => void} | undefined} */
  let removed;

  const tabs = html("div", { class: "row edit-tabs" });
  const list = html("select", { oninput: () => open(part, list.selectedIndex) });
  const tools = html("div", { class: "row" });
  const form = html("div", { class: "stack edit-form" });
  const alert = html("p", { class: "error", role: "alert" });
  const save = html(
    "button",
    { type: "button", class: "button primary big", onclick: submit },
    t("edit-save"),
  );
  // A list box where there is room for one, and the phone's own picker where there is not.
  const wide = matchMedia("(width >= 860px)");
  wide.onchange = drawList;

  function labels() {
    if (part === "drivers")
      return draft.drivers.map(({ name, number }) => `${number} · ${name || t("edit-unnamed")}`);
    if (part === "events")
      return draft.events.map(({ name }, place) => `${place + 1} · ${name || t("edit-unnamed")}`);
    return draft.charts.map(({ name }) => t("edit-chart", { name }));
  }

  function drawList() {
    const tab = (/** @type {Part} */ each) =>
      html(
        "button",
        {
          type: "button",
          class: "button",
          "aria-pressed": each === part,
          onclick: () => open(each, 0),
        },
        t("edit-part", { part: each }),
      );
    render(tabs, PARTS.map(tab));
    render(
      list,
      labels().map((label) => html("option", null, label)),
    );
    Object.assign(list, {
      size: wide.matches ? 13 : 1,
      selectedIndex: index,
      ariaLabel: t("edit-part", { part }),
    });
    const isLast = index === draft[part].length - 1;
    render(
      tools,
      part !== "charts" && [
        button(t("edit-add"), add, "plus"),
        draft[part].length > 1 && button(t("edit-remove"), remove, "minus"),
      ],
      part === "events" && [
        index > 0 && button(t("edit-earlier"), () => move(-1), "up"),
        !isLast && button(t("edit-later"), () => move(1), "down"),
      ],
      removed && button(t("edit-undo", { name: removed.label }), removed.undo, "back"),
    );
  }

  /** @param {Part} wanted @param {number} place */
  function open(wanted, place) {
    [part, index] = [wanted, Math.min(place, draft[wanted].length - 1)];
    drawList();
    if (part === "drivers") form.replaceChildren(...driverForm(draft.drivers[index], draft));
    else if (part === "events") form.replaceChildren(...eventForm(draft.events[index], draft));
    else form.replaceChildren(...chartForm(draft.charts[index]));
  }

  /** @param {Part} where @param {number} place */
  function changed(where, place) {
    remember(keptAs, draft);
    open(where, place);
  }

  /** A copy of the one that is open, so that only what differs has to be typed. */
  function add() {
    if (part === "events")
      draft.events.splice(index + 1, 0, { ...structuredClone(draft.events[index]), name: "" });
    else {
      const key =
        1 +
        Math.max(
          original.drivers.length,
          ...draft.events.flatMap(({ entries }) => entries),
          ...draft.drivers.map((each) => each.key),
        );
      let number = 1;
      while (draft.drivers.some((each) => each.number === String(number))) number++;
      draft.drivers.splice(index + 1, 0, {
        ...structuredClone(draft.drivers[index]),
        key,
        name: "",
        number: String(number),
      });
      for (const { entries } of draft.events) entries.push(key);
    }
    changed(part, index + 1);
    form.querySelector("input")?.focus();
  }

  function remove() {
    const [where, place, items] = [part, index, /** @type {{name: string}[]} */ (draft[part])];
    const [item] = items.splice(place, 1);
    const undo = () => {
      removed = undefined;
      items.splice(place, 0, item);
      changed(where, place);
    };
    removed = { label: item.name || t("edit-unnamed"), undo };
    changed(where, place);
  }

  /** @param {number} by */
  function move(by) {
    draft.events.splice(index + by, 0, ...draft.events.splice(index, 1));
    changed(part, index + by);
  }

  async function submit() {
    if (save.ariaBusy) return;
    [save.ariaBusy, alert.textContent] = ["true", ""];
    try {
      if (!draft.name.trim()) throw new Error(t("edit-wants-season-name"));
      const season = seasonOf(draft, original);
      await becomeGuest();
      const saved = await store(season);
      remember(keptAs, null);
      onSaved(saved.id);
    } catch (problem) {
      alert.textContent = messageOf(problem);
      if (problem instanceof Fault) {
        open(problem.part, problem.index);
        form.querySelector(".error")?.scrollIntoView({ block: "center" });
      }
    }
    save.ariaBusy = null;
  }

  function startAgain() {
    remember(keptAs, null);
    location.reload();
  }

  /** @param {Event} event */
  function oninput({ target }) {
    if (target === list) return;
    alert.textContent = "";
    remember(keptAs, draft);
    drawList();
  }

  open(part, index);
  return html(
    "div",
    { class: "stack", oninput },
    html(
      "div",
      { class: "row edit-head" },
      html("h1", null, t("edit-title")),
      html("a", { class: "button", href: "#" }, icon("back"), t("shelf-title")),
    ),
    kept &&
      html("p", { class: "note row" }, t("edit-kept"), button(t("edit-start-again"), startAgain)),
    html(
      "div",
      { class: "card options" },
      textField(t("edit-season-name"), draft, "name", { maxlength: MAX_TITLE }),
      html(
        "div",
        { class: "edit-bench" },
        html("div", { class: "stack edit-list" }, tabs, tools, list),
        form,
      ),
      html("div", { class: "form-foot" }, alert, save),
    ),
  );
}
