import { sum } from "d3-array";
import { filled, firstCell, type Row } from "./rows";
import { countNumbers, countWords, isCaption, isSparse, type Shape } from "./shape";
import type { Column } from "./types";

const TOTAL =
  /^(?:(?:grand |overall |sub-?)?total(?:s|e|es| général| general| geral)?|sum|summe|gesamt(?:summe|ergebnis)?|insgesamt|totaal|summa|razem|итого|всего|合計|合计|总计|합계|average|mean|median|mittelwert|moyenne)(?: ?\(.*\))?:?$/i;
/** Any of these could be a name, so it counts only beside other summaries. */
const STATISTIC = /^(?:min|max|minimum|maximum|count|avg|sd|std|stdev|std\.? ?dev\.?|n|all):?$/i;

/** How many of the last rows are remarks or summaries rather than data. */
export function countFooterRows(tail: Row[], shape: Shape): number {
  const labels = tail.map(firstCell);
  // A label that comes up again and again is a category, as in Men, Women, Total.
  const isTotal = (at: number): boolean =>
    TOTAL.test(labels[at] ?? "") && labels.indexOf(labels[at]) === at;
  let lastBlock = tail.length - 1;
  while (lastBlock > 0 && !tail[lastBlock].afterBlank) lastBlock--;

  const isFooter = (at: number): boolean => {
    const row = tail[at];
    const isApart = row.afterBlank || (lastBlock > 0 && at >= lastBlock);
    if (isTotal(at)) return true;
    if (STATISTIC.test(labels[at])) {
      return (isApart && shape.numeric.length > 0) || [at - 2, at - 1].some(isTotal);
    }
    const isShort = row.cells.length < shape.width;
    const isThin = isShort || isSparse(row, shape) || (isApart && filled(row) < shape.fill);
    if (isCaption(row) && (isThin || (isApart && labels[at].endsWith(":")))) return true;
    const [numbers, words] = [countNumbers(row, shape), countWords(row, shape)];
    // A sentence with commas in it may fill a row.
    if (words > 0 && words >= numbers && (isApart || isCaption(row))) return true;
    if (numbers > 0) return false;
    if (shape.fill === 1) return false;
    if (shape.numeric.length === 0) return filled(row) === 1 && (isApart || isShort);
    const isProse = labels[at].split(" ").length > 3;
    if (filled(row) === 1) return isApart || isShort || isProse || words > 0;
    return isThin && (isApart || isProse);
  };

  let kept = tail.length;
  while (kept > 1 && isFooter(kept - 1)) kept--;
  return tail.length - kept;
}

/** Whether the last row adds up the others, whatever it is called. */
export function endsWithSums(columns: Column[]): boolean {
  const last = (columns[0]?.values.length ?? 0) - 1;
  const figures = columns.flatMap((column) =>
    column.kind === "number" && column.values[last] ? [column.values] : [],
  );
  const isUnnamed = columns.some(
    ({ values }) => values[last] === null && values[last - 1] !== null,
  );
  const addsUp = (values: (number | null)[]): boolean => {
    const total = values[last] ?? 0;
    return Math.abs(sum(values) - 2 * total) <= Math.abs(total) * 1e-9;
  };
  // Two short columns of small counts can add up by chance.
  const needed = isUnnamed ? 1 : last >= 6 ? 2 : 3;
  return last >= 3 && figures.length >= needed && figures.every(addsUp);
}
