import { currentGuest, request, url } from "../kit/api.js";
import { t } from "../kit/words.js";
import { departWith, find } from "../site/page.js";

/** @type {HTMLFormElement} */
const form = find("#new-club");

async function create() {
  if (!(await currentGuest())) await request("POST", "/api/guests", { name: t("create-guest") });
  const { id } = await request("POST", "/api/clubs", Object.fromEntries(new FormData(form)));
  return url(`/c/${id}`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  departWith(find("button", form), find(".error", form), create);
});
find("button", form).removeAttribute("disabled");
