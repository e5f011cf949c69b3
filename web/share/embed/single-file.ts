import { escape as escapeHtml } from "html-escaper";
import { SCRIPT_FILE } from "../../platform/runtime/addresses";
import type { Scene } from "../../scene";
import { parseControls } from "../../scene/controls";
import { readContents, readScript } from "./own-files";
import { pageStyle } from "./page-style";
import { LICENCES_FILE } from "./readable";
import { type Attributes, explorerTag } from "./snippets";

/** A page that holds an explorer and every part that its controls can ask for. */
export async function singleFile(scene: Scene, attributes: Attributes): Promise<Blob> {
  const { parts, others } = await readContents();
  const needed = Object.keys(parts).filter((part) => isNeeded(part, scene, attributes.controls));
  // Parts come first, so that the script finds them loaded.
  const names = [...new Set(needed.flatMap((part) => parts[part])), SCRIPT_FILE];
  const scripts = await Promise.all(names.map(readScript));
  const page = `<!doctype html>
<html lang="en" data-theme="${attributes.theme ?? ""}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Puffin Trees</title>
<style>${pageStyle}</style>
<main>${explorerTag({ ...attributes, scene: JSON.stringify(scene) })}</main>
${scripts.map(inlineScript).join("\n")}
<template id="licences">${escapeHtml(others[LICENCES_FILE])}</template>
</html>
`;
  return new Blob([page], { type: "text/html" });
}

function isNeeded(part: string, scene: Scene, controlWords: string): boolean {
  const controls = parseControls(controlWords);
  if (/^(elements-(experiment|exercise)|share-embed|data-files)/.test(part)) return false;
  if (/^(share-import|data-table)/.test(part)) return controls.has("import");
  if (!/^data-sets-(cities|digits|houses)$/.test(part)) return true;
  return controls.has("data") || part === `data-sets-${String(scene.data)}`;
}

/** Inside a script element, HTML gives a meaning to these three even within a string. */
function inlineScript(code: string): string {
  return `<script>${code.replace(/<(?=\/?script|!--)/gi, "\\x3C")}</script>`;
}
