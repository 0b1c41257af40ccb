// An app on an iPhone's home screen has cookies of its own. It opens at this page's address, whose
// secret brings the guest across.
import { ApiError, currentGuest, request, url } from "../../kit/api.js";

async function firstPage() {
  if (await currentGuest()) return "/";
  try {
    const secret = location.hash.slice(1);
    const { table } = await request("POST", "/api/guests/claim", { secret });
    return table ? `/t/${table}` : "/";
  } catch (problem) {
    if (problem instanceof ApiError) return "/continue";
    throw problem;
  }
}

const isInstalled = "standalone" in navigator && navigator.standalone;
if (isInstalled || matchMedia("(display-mode: standalone)").matches) {
  location.replace(url(await firstPage()));
}
