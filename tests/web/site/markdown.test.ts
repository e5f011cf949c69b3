import { expect, test } from "vitest";
import { renderMarkdown } from "../../../web/site/build/markdown";

const render = (body: string) => renderMarkdown(`# Title\n\nA *short*\nsummary.\n\n${body}`);
const fence = (kind: string, yaml: string) => `\`\`\`${kind}\n${yaml}\n\`\`\`\n`;

test("the first heading and paragraph are the title and the summary", () => {
  expect(render("## What `k` does")).toMatchObject({
    title: "Title",
    summary: "A short summary.",
    sections: [{ id: "what-k-does", title: "What k does" }],
  });
});

test("maths becomes MathML, and prices stay text", () => {
  expect(render("$x^2$").body.text).toContain("<msup>");
  expect(render("From $5 to $7.").body.text).toContain("From $5 to $7.");
});

test("a titled link to a figure becomes a button that changes it", () => {
  const { body } = render(`${fence("explorer", "id: a")}Ask [five](#a "k: 5").`);
  expect(body.text).toContain(
    'aria-controls="figure-a" data-change="{&quot;k&quot;:5}">five</button>',
  );
});

test.each([
  [fence("explorer", "id: a\nk: 0"), /"k" must be/],
  [fence("explorer", "id: a\ncontrols: knobs"), /"knobs" is not a control/],
  [fence("explorer", "id: a").repeat(2), /its own id/],
  [`${fence("explorer", "id: a")}[x](#a "kay: 3")`, /"kay" is not a setting/],
  ['[x](#a "k: 3")', /No figure "a"/],
  [fence("exercise", "name: juggle"), /"juggle"/],
  [fence("experiment", "name: juggle"), /"juggle"/],
  ["$\\nonsense$", /nonsense/],
])("a mistake fails the build: %j", (source, message) => {
  expect(() => render(source)).toThrow(message);
});
