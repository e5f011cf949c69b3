import MarkdownIt from "markdown-it";

const { escapeHtml } = new MarkdownIt().utils;

/** HTML that is safe to put in a page as it is. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | undefined | Part[];

function serialize(part: Part): string {
  if (Array.isArray(part)) return part.map(serialize).join("");
  return part instanceof Markup ? part.text : escapeHtml(String(part ?? ""));
}

/** An HTML template that escapes whatever is not already `Markup`. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...parts.map(serialize)));
}

/** The attributes that have a value, each after a space. */
export function attributes(values: Record<string, string | number | undefined>): Markup {
  return markup`${Object.entries(values).map(([name, value]) =>
    value === undefined ? "" : markup` ${name}="${value}"`,
  )}`;
}
