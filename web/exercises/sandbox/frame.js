// Runs in the sandboxed frame, and only passes messages between the page and one worker.
addEventListener("message", ({ source, data, ports: [page] }) => {
  if (source !== parent) return;
  try {
    const script = new Blob([data.script], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = (event) => page.postMessage(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      // A worker that the host's policy refused reports an error with no message.
      const { message, lineno: line } = event;
      page.postMessage(message ? { type: "error", message, line } : { type: "blocked" });
    };
    worker.postMessage(data.cases);
    page.onmessage = () => worker.terminate();
    page.postMessage({ type: "ready" });
  } catch {
    page.postMessage({ type: "blocked" });
  }
});
