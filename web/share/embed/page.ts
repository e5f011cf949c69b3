// The script of puffin-trees.html, which shows one element: in an iframe, or as a full page.
import { pageStyle } from "./page-style";

/** Both places are read, the hash first. WordPress appends a hash of its own, "#?secret=…". */
function readParameters(): Map<string, string> {
  const pieces = [location.search, ...location.hash.split("#")];
  return new Map(pieces.flatMap((piece) => [...new URLSearchParams(piece)]));
}

function createFigure(parameters: Map<string, string>): HTMLElement {
  const kind = ["exercise", "experiment"].find((name) => parameters.has(name));
  const figure = document.createElement(`puffin-${kind ?? "explorer"}`);
  // An address can come from anyone, so it sets only the element's own attributes: no handlers.
  const known = (figure.constructor as { observedAttributes?: string[] }).observedAttributes ?? [];
  for (const [name, value] of parameters) {
    if (name === "definition") Object.assign(figure, { definition: value });
    else if (name === kind && value) figure.setAttribute("name", value);
    else if (name === "theme" || (known.includes(name) && name !== "linked")) {
      figure.setAttribute(name, value);
    }
  }
  figure.setAttribute("loading", "eager");
  return figure;
}

let shown: string | undefined;

function show(): void {
  const parameters = readParameters();
  parameters.delete("secret");
  const wanted = JSON.stringify([...parameters]);
  if (wanted === shown) return;
  shown = wanted;
  document.documentElement.dataset.theme = parameters.get("theme") ?? "";
  document.querySelector("main")?.replaceChildren(createFigure(parameters));
}

function reportHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  // Canvas LMS strips scripts from its pages, but resizes a frame that sends it this subject.
  parent.postMessage({ type: "puffin-trees-height", subject: "lti.frameResize", height }, "*");
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(pageStyle);
document.adoptedStyleSheets = [sheet];
show();
addEventListener("hashchange", show);
if (parent !== window) new ResizeObserver(reportHeight).observe(document.body);
