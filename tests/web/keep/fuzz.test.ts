import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseScene } from "../../../web/scene";
import { decodeScene, encodeScene } from "../../../web/share/keep/link";
import { readSceneFile } from "../../../web/share/keep/scene-file";
import { fuzzSettings } from "../table/fuzz-settings";
import { busyScene } from "./scenes";

function pathsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [
    [key],
    ...pathsIn(value[key]).map((path) => [key, ...path]),
  ]);
}

/** The busy scene's JSON with a few of its parts replaced by any JSON, or taken away. */
const alteredJson = fc
  .array(
    fc.tuple(fc.constantFrom(...pathsIn(busyScene)), fc.option(fc.jsonValue(), { nil: undefined })),
    { minLength: 1, maxLength: 3 },
  )
  .map((changes) => {
    const scene = structuredClone(busyScene);
    for (const [path, value] of changes) {
      const parent = path.slice(0, -1).reduce((part, key) => part?.[key], scene);
      if (typeof parent === "object" && parent !== null)
        parent[path.at(-1)] = structuredClone(value);
    }
    return JSON.stringify(scene);
  });

async function expectSceneOrCause(opening, subject) {
  const outcome = await opening.catch((error) => error);
  if (!(outcome instanceof Error)) return expect(parseScene(outcome)).toEqual(outcome);
  expect(outcome.message).toMatch(subject);
  expect(outcome.message).not.toMatch(/Cannot read|is not a function|is not iterable|call stack/);
}

test("an altered scene opens soundly or is refused with the cause", { timeout: 0 }, async () => {
  await fc.assert(
    fc.asyncProperty(alteredJson, async (json) => {
      await expectSceneOrCause(
        decodeScene(`1.${deflateSync(json).toString("base64url")}`),
        /^This link/,
      );
      await expectSceneOrCause(readSceneFile(new Blob([json])), /scene file/);
    }),
    fuzzSettings,
  );
});

test("a link with a wrong character never opens as another scene", { timeout: 0 }, async () => {
  const code = await encodeScene(busyScene);
  await fc.assert(
    fc.asyncProperty(fc.nat(code.length - 1), fc.string({ maxLength: 2 }), async (at, typo) => {
      const outcome = await decodeScene(code.slice(0, at) + typo + code.slice(at + 1)).catch(
        (error) => error,
      );
      if (outcome instanceof Error) expect(outcome.message).toMatch(/^This link/);
      else expect(outcome).toEqual(busyScene);
    }),
    fuzzSettings,
  );
});
