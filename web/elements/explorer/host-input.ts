import type { Model } from "./model";

export interface InputHooks {
  model: Model;
  /** Opens a dropped file or pasted text. */
  bring(source: File | string): void;
  /** A file is held over the explorer, or no longer. */
  hold(isHeld: boolean): void;
}

const TYPED = "input[type=text], input[type=number], textarea";

function originOf(event: Event): Element {
  return event.composedPath()[0] as Element;
}

function onKey({ model }: InputHooks, event: KeyboardEvent): void {
  const origin = originOf(event);
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    const isTravel = (key === "z" || key === "y") && model.controls.has("edit");
    if (!isTravel || origin.matches(TYPED)) return;
    model.travel(key === "y" || event.shiftKey ? "redo" : "undo");
    event.preventDefault();
    event.stopPropagation();
  } else if (
    origin.matches("button") ? key === " " || key === "enter" : origin.matches("input, select")
  ) {
    // The host sees only our element, and would take a key meant for a control as one of its own.
    if (key !== "tab" && key !== "escape") event.stopPropagation();
  }
}

/** Listens for undo, dropped files and pasted tables, within `root` alone. */
export function listenWithin(root: HTMLElement, hooks: InputHooks): void {
  const offersFile = ({ dataTransfer }: DragEvent): boolean =>
    hooks.model.controls.has("import") && Boolean(dataTransfer?.types.includes("Files"));
  root.addEventListener("keydown", (event) => onKey(hooks, event));
  root.addEventListener("dragover", (event) => {
    if (!offersFile(event)) return;
    event.preventDefault();
    hooks.hold(true);
  });
  root.addEventListener("dragleave", () => hooks.hold(false));
  root.addEventListener("drop", (event) => {
    const file = offersFile(event) && event.dataTransfer?.files[0];
    hooks.hold(false);
    if (!file) return;
    event.preventDefault();
    hooks.bring(file);
  });
  root.addEventListener("paste", (event) => bringPasted(hooks, event));
}

export function bringPasted(hooks: InputHooks, event: ClipboardEvent): void {
  const { clipboardData } = event;
  const isTaken =
    event.defaultPrevented ||
    event.composedPath().some((node) => node instanceof HTMLDialogElement);
  if (isTaken || !hooks.model.controls.has("import") || originOf(event).matches(TYPED)) return;
  // A spreadsheet copies a picture of its cells as well as their text.
  const source = clipboardData?.getData("text/plain") || clipboardData?.files[0];
  if (!source) return;
  event.preventDefault();
  hooks.bring(source);
}
