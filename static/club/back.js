// The code is spent only on a tap, so that a preview of the link does not use it up.
import { request, url } from "../kit/api.js";
import { departWith, find } from "../site/page.js";

const button = find("#back");

async function takePlace() {
  const { id } = await request("POST", "/api/clubs/back", { code: location.hash.slice(1) });
  history.replaceState(null, "", url(`/c/${id}`));
  return url(`/c/${id}`);
}

button.addEventListener("click", () => departWith(button, find(".error"), takePlace));
button.removeAttribute("disabled");
