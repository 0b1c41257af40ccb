// What every page does: the language picker, the service worker, and saying so if this browser is
// too old or a file does not arrive. It is written into each page, so it needs nothing else to
// load, and uses nothing that an old browser lacks.
(() => {
  const root = document.documentElement;
  // Safari learned this in 16.4, along with the last of what the pages need.
  if (!matchMedia("(width >= 0px)").matches) root.dataset.trouble = "too-old";
  // A table's socket opens while its scripts load. table/connection/lines.js takes it over.
  if (root.dataset.socket && !root.dataset.trouble) {
    const query = "slow" in root.dataset ? `?visible=${document.hidden ? "no" : "yes"}` : "";
    const socket = new WebSocket(
      location.origin.replace("http", "ws") + root.dataset.socket + query,
    );
    /** @type {[message: unknown, at: number][]} */
    const heard = [];
    const hold = (/** @type {MessageEvent} */ { data }) => {
      const message = JSON.parse(data);
      // At once, since the server times the line by it.
      if (message.type === "ping") socket.send(JSON.stringify({ type: "pong", n: message.n }));
      heard.push([message, performance.now()]);
    };
    socket.onmessage = hold;
    Object.assign(window, { earlySocket: { socket, heard } });
    // If the scripts did not come, the player must not seem to be at the table.
    addEventListener("load", () => socket.onmessage === hold && socket.close());
  }
  addEventListener(
    "error",
    ({ target }) => {
      const isNeeded =
        target instanceof HTMLScriptElement ||
        (target instanceof HTMLLinkElement && target.rel === "stylesheet");
      const isStarting = document.readyState !== "complete";
      if (isNeeded && isStarting && !root.dataset.trouble) root.dataset.trouble = "failed";
    },
    true,
  );
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement && target.matches("[data-language]"))) return;
    const headers = { "X-Glovebox-Origin": location.origin };
    const sending = { method: "POST", headers, body: JSON.stringify({ language: target.value }) };
    const reload = () => location.reload();
    fetch(`${root.dataset.root}/api/guests/language`, sending).then(reload, reload);
  });
  addEventListener("load", () => {
    // Only HTTPS has workers, a private window may refuse one, and the pages do without.
    if (navigator.serviceWorker) {
      navigator.serviceWorker.register(`${root.dataset.root}/worker.js`).catch(() => {});
    }
    const notice = document.getElementById(`start-${root.dataset.trouble}`);
    if (!notice) return;
    for (const part of document.body.children) {
      if (part instanceof HTMLElement && part !== notice) part.style.display = "none";
    }
    notice.hidden = false;
  });
})();
