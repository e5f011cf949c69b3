import { expect } from "vitest";
import { parse } from "yaml";
import { Session } from "../../../web/engine/session";
import { changeScene, parseScene, type SceneInput } from "../../../web/scene";
import { renderMarkdown } from "../../../web/site/build/markdown";
import { markdownFiles, readSource } from "../../../web/site/build/source";

/** A lesson's own text and figures, so that a test fails when either drifts from the other. */
export function lesson(number: number) {
  const source = readSource(markdownFiles("web/site/lessons")[number - 1]);
  const { explorers } = renderMarkdown(source).figures;
  const prose = source
    .replace(/\[([^\]]*)\]\(#[\w-]+ "[^"]*"\)/g, "$1")
    .replace(/<\/?b\b[^>]*>|\*/g, "")
    .replace(/\s+/g, " ");

  return {
    says: (sentence: string) => expect(prose).toContain(sentence),

    /** Works a figure out as the page does, after pressing the button with these words, if any. */
    async figure(id: string, change: string | SceneInput = {}) {
      const start = parseScene(explorers.get(id) ?? expect.unreachable(`no figure ${id}`));
      const fields = typeof change === "string" ? button(source, id, change) : change;
      const session = new Session();
      const result = await session.work(changeScene(start, fields));
      session.stop();
      const { columns, names } = result.source;
      const column = (name) => columns.find((each) => each.name === name).values;
      const nameOf = ({ id: row }) => column(names)[row];
      const runs = result.runs.map(({ search, prediction, parts, edit }) => ({
        ...search?.stats,
        best: search?.outcome.best,
        missed: search?.missed,
        steps: edit?.steps ?? search?.steps,
        tree: parts[0],
        levels: Math.max(...parts[0].depth) + 1,
        value: prediction?.value,
        label: result.points.classes[prediction?.value],
      }));
      return {
        ...runs[0],
        other: runs[1],
        count: result.points.count,
        query: result.query,
        scene: result.scene,
        column,
        nameOf,
      };
    },
  };
}

function button(source: string, id: string, words: string) {
  const buttons = source.replace(/\s+/g, " ").matchAll(/\[([^\][]*)\]\(#([\w-]+) "([^"]*)"\)/g);
  const found = [...buttons].find(([, text, target]) => text === words && target === id);
  return parse(`{${(found ?? expect.unreachable(`no button "${words}"`))[3]}}`);
}

export const grouped = (value: number) => value.toLocaleString("en-GB");
