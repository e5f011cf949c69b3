// Runs in the sandboxed frame, and only passes messages between the page and one worker.

/** What keeps `script` from parsing, if anything. It throws before any of it can run. */
function syntaxErrorIn(script) {
  let found;
  addEventListener("error", (event) => {
    event.preventDefault();
    if (event.error !== "parsed") found = event;
  });
  const element = document.createElement("script");
  element.text = `throw "parsed"; ${script}`;
  document.head.append(element);
  return found;
}

addEventListener("message", ({ source, data, ports: [page] }) => {
  if (source !== parent) return;
  try {
    const script = new Blob([data.script], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = (event) => page.postMessage(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      // An error has no message if the host's policy refused the worker, but also, in some
      // browsers, if its script did not parse.
      const cause = event.message ? event : syntaxErrorIn(data.script);
      page.postMessage(
        cause ? { type: "error", message: cause.message, line: cause.lineno } : { type: "blocked" },
      );
    };
    worker.postMessage(data.cases);
    page.onmessage = () => worker.terminate();
    page.postMessage({ type: "ready" });
  } catch {
    page.postMessage({ type: "blocked" });
  }
});
