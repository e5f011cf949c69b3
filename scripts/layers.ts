import { posix } from "node:path";

/** The parts of web/, lowest first. A part may import from its own row and from those before it. */
const WEB_LAYERS = [
  ["platform"],
  ["data"],
  ["scene"],
  ["indexes"],
  ["engine", "frame"],
  ["views"],
  ["share", "elements"],
  ["site"],
];

/** These run in Node and in workers, so they draw nothing. */
const WITHOUT_DOM = ["data", "scene", "indexes", "engine"];

const IMPORT = /\b(?:from|import)\s*\(?\s*"([^"\s]+)"|^\s*#\s*include\s*[<"]([^>"]+)/gm;

/** Each import or include in this file that points the wrong way, with the rule that it breaks. */
export function layerFaults(path: string, text: string): string[] {
  return [...text.matchAll(IMPORT)].flatMap(([, imported, included]) => {
    const name = imported ?? included;
    const rule = brokenRule(path, name);
    return rule ? [`${path} depends on ${name}: ${rule}`] : [];
  });
}

function brokenRule(path: string, name: string): string | false {
  const target = name.startsWith(".") ? posix.join(posix.dirname(path), name) : null;
  if (path.startsWith("core/")) {
    const outside = target
      ? !target.startsWith("core/")
      : /^(emscripten|wasm\/|bindings)/.test(name);
    return outside && "core/ is plain C++ that knows nothing of the bindings";
  }
  if (path.startsWith("wasm/src/")) {
    const inside = /^wasm\/(src|generated)\//.test(target ?? "") || name === "fflate";
    return !inside && "the library imports only itself, the compiled core and what inflates that";
  }
  return path.startsWith("web/") && brokenWebRule(partOf(path), name, target);
}

function brokenWebRule(part: string, name: string, target: string | null): string | false {
  if (!target) {
    const draws = /^(lit|d3-(selection|transition|drag|zoom|brush|axis))\b/.test(name);
    return draws && WITHOUT_DOM.includes(part) && `web/${part} must run without a DOM`;
  }
  if (/^(wasm|core|scripts|tests)\//.test(target)) {
    return 'web/ reaches the other layers only as "puffin-trees"';
  }
  if (!target.startsWith("web/")) return false;
  const other = partOf(target);
  const unplaced = [part, other].find((each) => layerOf(each) < 0);
  if (unplaced) return `web/${unplaced} has no layer in scripts/layers.ts`;
  return layerOf(other) > layerOf(part) && `web/${other} lies above web/${part}`;
}

function partOf(path: string): string {
  return path.split("/")[1].replace(/\..*/, "");
}

function layerOf(part: string): number {
  return WEB_LAYERS.findIndex((row) => row.includes(part));
}
