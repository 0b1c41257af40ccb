// The service worker: it shows alerts, and a page that says so when offline. It keeps no files,
// so it can never serve an old one. The server puts `given` before this.

const worker = /** @type {any} */ (self);

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (/** @type {any} */ event) => {
  // With the preload, a page is asked for while this script is still waking.
  const preload = worker.registration.navigationPreload?.enable();
  event.waitUntil(Promise.all([preload, worker.clients.claim()]));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") {
    event.respondWith(pageFor(event));
  }
});

/** @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event */
async function pageFor({ request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    return new Response(worker.given.offlinePage, { headers });
  }
}

// Every push must show something, or Apple's service drops the subscription.
worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, url, table, silent } = event.data.json();
  const details = { body, tag: table, renotify: !silent, silent, icon: worker.given.icon };
  event.waitUntil(worker.registration.showNotification(title, { ...details, data: { url } }));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data.url));
});

/** @param {string} url */
async function openTable(url) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((each) => each.url.replace(/[?#].*/, "") === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}
