import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { parseScene } from "../../../web/scene";
import { decodeScene, encodeScene, sceneLink } from "../../../web/share/keep/link";
import { readSceneFile, writeSceneFile } from "../../../web/share/keep/scene-file";
import { busyInput, busyScene } from "./scenes";

const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/scenes/${name}`, import.meta.url), "utf8");
const codeOf = (text) => `1.${deflateSync(text).toString("base64url")}`;
const withRows = (count) =>
  parseScene({
    data: {
      columns: [
        {
          name: "x",
          kind: "number",
          values: Array.from({ length: count }, (_, at) => Math.sin(at)),
        },
      ],
    },
  });

describe("a link", () => {
  test("restores the scene exactly, also when copied out of a sentence", async () => {
    const link = await sceneLink(busyScene, "https://example.org/explore/?lang=en#old");
    expect(link).toMatch(/^https:\/\/example\.org\/explore\/\?lang=en#scene=1\.[\w-]+$/);
    expect(await decodeScene(link)).toEqual(busyScene);
    expect(await decodeScene(`${link}).`)).toEqual(busyScene);
  });

  test("of version 1 still opens", async () => {
    expect(await decodeScene(fixture("link-v1.txt"))).toMatchObject(busyInput);
  });

  test.each([5_000, 600_000])("is refused for %i rows", async (count) => {
    await expect(encodeScene(withRows(count))).rejects.toThrow(/too large for a link.*scene file/);
  });

  test("cut short anywhere says so", async () => {
    const code = await encodeScene(busyScene);
    for (let length = 0; length < code.length; length += 7) {
      await expect(decodeScene(code.slice(0, length))).rejects.toThrow(/damaged or was cut short/);
    }
  });

  test.each([
    ["a newer link", "2.abc", /version 2.*newer release/],
    ["a newer scene", codeOf('{"version":2,"novel":1}'), /"version" must be 1/],
    ["a wrong setting", codeOf('{"k":0}'), /"k" must be a number from 1/],
    ["no JSON", codeOf("puffins"), /damaged/],
    ["too long", `1.${"A".repeat(1e6)}`, /too long/],
    ["a huge inflation", codeOf(Buffer.alloc(20e6, " ")), /unpacks to over 1 MB/],
  ])("that is %s is refused with the cause", async (_, code, message) => {
    await expect(decodeScene(code)).rejects.toThrow(message);
  });
});

describe("a scene file", () => {
  test("restores the scene exactly, at sizes that no link can hold", async () => {
    for (const scene of [busyScene, withRows(20_000)]) {
      expect(await readSceneFile(writeSceneFile(scene))).toEqual(scene);
    }
  });

  test("of version 1 still opens", async () => {
    expect(await readSceneFile(new Blob([fixture("scene-v1.json")]))).toMatchObject(busyInput);
  });

  test.each([
    ["cut short", '{"version":1,"k":', /damaged or was cut short/],
    ["other JSON", '{"type":"FeatureCollection"}', /not a scene file/],
    ["newer", '{"version":2}', /"version" must be 1/],
    [
      "ragged",
      '{"version":1,"data":{"columns":[{"name":"a","kind":"number","values":[1]},{"name":"b","kind":"number","values":[]}]}}',
      /same number of rows/,
    ],
  ])("that is %s is refused with the cause", async (_, text, message) => {
    await expect(readSceneFile(new Blob([text]))).rejects.toThrow(message);
  });

  test("past the limit is refused unread", async () => {
    await expect(readSceneFile({ size: 251 * 2 ** 20 } as Blob)).rejects.toThrow(/limit is 250 MB/);
  });
});
