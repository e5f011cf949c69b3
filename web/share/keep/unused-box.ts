import { html, nothing, type TemplateResult } from "lit";
import type { Result } from "../../engine/result";
import { counted } from "../../platform/words";
import { unusedColumns, unusedRows } from "./shared-scene";

const MOST_NAMED = 4;

/** The box that adds what the picture does not use. That may be private, so it starts unticked. */
export function unusedBox(
  result: Result,
  choose: (whole: boolean) => void,
): TemplateResult | typeof nothing {
  const columns = unusedColumns(result);
  const rows = unusedRows(result);
  if (columns.length + rows === 0) return nothing;
  const kinds = [columns.length > 0 && "columns", rows > 0 && "rows"].filter(Boolean).join(" and ");
  const listed = [
    columns.slice(0, MOST_NAMED).join(", ") + (columns.length > MOST_NAMED ? ", …" : ""),
    rows > 0 && `${counted(rows, "row")} with a value missing`,
  ];
  return html`<label><input type="checkbox"
      @change=${(event: Event) => choose((event.target as HTMLInputElement).checked)}>
    <span>Include the ${kinds} that this view does not use
      <span class="note">(${listed.filter(Boolean).join("; ")})</span></span></label>`;
}
