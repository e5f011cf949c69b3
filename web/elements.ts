// The entry of `puffin-trees/elements` and of `puffin-trees.js`. All that it imports statically
// counts against the script's 200 KB, so each element loads its larger parts on demand.

const elements: Record<string, CustomElementConstructor> = {};

for (const [name, element] of Object.entries(elements)) {
  if (!customElements.get(name)) customElements.define(name, element);
}

export {};
