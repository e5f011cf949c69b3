/**
 * Saves a file. Returns false if the host may have blocked it, which browsers do in silence:
 * show `blockedDownloadMessage` then.
 */
export function download(name: string, content: BlobPart, type = "text/plain"): boolean {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type }),
  );
  link.download = name;
  link.click();
  // Nothing says when the browser has finished reading.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return downloadsAllowed();
}

function downloadsAllowed(): boolean {
  if (window === window.top) return window.origin !== "null" || location.protocol === "file:";
  // Only a parent of the same origin lets us read its sandbox.
  const frame = window.frameElement as HTMLIFrameElement | null;
  return !!frame && (!frame.hasAttribute("sandbox") || frame.sandbox.contains("allow-downloads"));
}
