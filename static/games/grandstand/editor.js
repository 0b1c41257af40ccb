// The page of one's seasons. With #edit=ID in its address, that season is open in the editor.
import { currentGuest, ensureGuest } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { find, messageOf } from "../../site/page.js";
import { shelf } from "./editor/shelf.js";
import { workshop } from "./editor/workshop.js";

const root = find("#editor");
/** @type {string | undefined} */
let justSaved;

async function becomeGuest() {
  if (!(await currentGuest())) await ensureGuest(t("create-guest"));
}

/** @param {string} id */
function onSaved(id) {
  justSaved = id;
  location.hash = "";
}

async function show() {
  const address = location.hash;
  const id = /^#edit=(\w+)$/.exec(address)?.[1];
  const page = await (id
    ? workshop(id, becomeGuest, onSaved)
    : shelf(becomeGuest, justSaved)
  ).catch((problem) => html("p", { class: "error", role: "alert" }, messageOf(problem)));
  if (address !== location.hash) return;
  justSaved = undefined;
  root.replaceChildren(page);
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
show();
