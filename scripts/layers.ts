import { posix } from "node:path";

/** The parts of web/, lowest first. A part may import from those before it. */
const WEB_LAYERS = [
  "platform",
  "data",
  "scene",
  "indexes",
  "engine",
  "frame",
  "views",
  "share",
  "elements",
  "site",
];

/** These run in Node and in workers, so they draw nothing. */
const WITHOUT_DOM = ["data", "scene", "indexes", "engine"];

const IMPORT = /\b(?:from|import)\s*\(?\s*"([^"\s]+)"|^\s*#\s*include\s*[<"]([^>"]+)/gm;

/** Each import or include in this file that points the wrong way, with the rule that it breaks. */
export function layerFaults(path: string, text: string): string[] {
  return importsOf(text).flatMap((name) => {
    const rule = brokenRule(path, name);
    return rule ? [`${path} depends on ${name}: ${rule}`] : [];
  });
}

/**
 * The circles among the files and folders that share a folder, each told by the imports that close
 * it. A folder depends on whatever a file within it imports, be it only a type, or lazily.
 */
export function circleFaults(sources: Map<string, string>): string[] {
  const uses = dependencies(sources);
  const faults: string[] = [];
  const finished = new Set<string>();
  const visit = (part: string, trail: { part: string; reason: string }[]): void => {
    const start = trail.findIndex((step) => step.part === part);
    if (start >= 0) {
      const circle = trail.slice(start);
      const heading = `A circle: ${[...circle.map((step) => step.part), part].join(" → ")}`;
      faults.push([heading, ...circle.map((step) => step.reason)].join("\n  "));
    } else if (!finished.has(part)) {
      for (const [next, reason] of uses.get(part) ?? []) visit(next, [...trail, { part, reason }]);
      finished.add(part);
    }
  };
  for (const part of uses.keys()) visit(part, []);
  return faults;
}

/** For each file or folder, those beside it that it uses, with an import that shows it. */
function dependencies(sources: Map<string, string>): Map<string, Map<string, string>> {
  const uses = new Map<string, Map<string, string>>();
  for (const [path, text] of sources) {
    for (const target of importsOf(text).flatMap((name) => targetOf(path, name) ?? [])) {
      const spellings = [target, `${target}.ts`, posix.join(target, "index.ts")];
      const file = spellings.find((each) => sources.has(each));
      if (!file) continue;
      const [from, to] = [path.split("/"), file.split("/")];
      const fork = from.findIndex((name, depth) => name !== to[depth]);
      const [user, used] = [from, to].map((names) =>
        names.slice(0, fork + 1 || undefined).join("/"),
      );
      uses.set(user, (uses.get(user) ?? new Map()).set(used, `${path} imports ${file}`));
    }
  }
  return uses;
}

function importsOf(text: string): string[] {
  return [...text.matchAll(IMPORT)].map(([, imported, included]) => imported ?? included);
}

/** Where a relative import leads. A package has no such path. */
function targetOf(path: string, name: string): string | null {
  return name.startsWith(".") ? posix.join(posix.dirname(path), name) : null;
}

function brokenRule(path: string, name: string): string | false {
  const target = targetOf(path, name);
  if (path.startsWith("core/")) {
    const outside = target
      ? !target.startsWith("core/")
      : /^(emscripten|wasm\/|bindings)/.test(name);
    return outside && "core/ is plain C++ that knows nothing of the bindings";
  }
  if (path.startsWith("wasm/src/")) {
    const inside = /^wasm\/(src|generated)\//.test(target ?? "") || /^(fzstd|fflate)$/.test(name);
    return !inside && "the library imports only itself, the compiled core and two small decoders";
  }
  return path.startsWith("web/") && brokenWebRule(partOf(path), name, target);
}

function brokenWebRule(part: string, name: string, target: string | null): string | false {
  if (!target) {
    const draws = /^(lit|d3-(selection|transition|drag|zoom|brush|axis))\b/.test(name);
    return draws && WITHOUT_DOM.includes(part) && `web/${part} must run without a DOM`;
  }
  // The code pane shows the C++ as text.
  if (part === "indexes" && /^core\/.*\?raw$/.test(target)) return false;
  if (/^(wasm|core|scripts|tests)\//.test(target)) {
    return 'web/ reaches the other layers only as "puffin-trees"';
  }
  if (!target.startsWith("web/")) return false;
  const other = partOf(target);
  const unplaced = [part, other].find((each) => !WEB_LAYERS.includes(each));
  if (unplaced) return `web/${unplaced} has no layer in scripts/layers.ts`;
  const isAbove = WEB_LAYERS.indexOf(other) > WEB_LAYERS.indexOf(part);
  return isAbove && `web/${other} lies above web/${part}`;
}

function partOf(path: string): string {
  return path.split("/")[1].replace(/\..*/, "");
}
