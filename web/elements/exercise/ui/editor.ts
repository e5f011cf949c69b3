import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, undo } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { LIMITS } from "../records/schema";

export interface Editor {
  /** Replaces the text, as a change that can be undone. */
  write(code: string): void;
  undo(): void;
  destroy(): void;
}

export interface EditorHooks {
  change(code: string): void;
  run(): void;
}

/** Tab is left alone, so that the keyboard is never trapped; lines indent themselves. */
export function createEditor(
  parent: Element,
  root: ShadowRoot,
  code: string,
  hooks: EditorHooks,
): Editor {
  const run = (): boolean => {
    hooks.run();
    return true;
  };
  const view = new EditorView({
    parent,
    root,
    doc: code,
    extensions: [
      javascriptLanguage,
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([
        { key: "Mod-Enter", run },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
      EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= LIMITS.codeLength),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) hooks.change(state.doc.toString());
      }),
    ],
  });
  return {
    write(insert) {
      if (insert === view.state.doc.toString()) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
    },
    undo: () => undo(view),
    destroy: () => view.destroy(),
  };
}
