import { TableError } from "../../data/table/error";
import { checkTableSize } from "../../data/table/limits";
import { type Corrections, type Examined, examineTable } from "../../data/table/read";
import type { Column } from "../../data/table/types";
import type { Scene } from "../../scene";
import { looksLikeSceneFile, readSceneFile } from "../keep/scene-file";
import { ownTable } from "../keep/scene-size";

/** What a file held. An error's own fields do not survive the way out of a worker, hence `question`. */
export type Opened = { scene: Scene } | { examined: Examined } | { question: Question };

export type Question = Pick<TableError, "message" | "settledBy" | "column">;

export type Cells = Column["values"][];

export function columnsOf(opened: Opened): Column[] {
  if ("scene" in opened) return ownTable(opened.scene)?.columns ?? [];
  return "examined" in opened ? opened.examined.table.columns : [];
}

async function read(
  file: Blob,
  options: Corrections,
  onProgress: (fraction: number) => void,
): Promise<Opened> {
  if (await looksLikeSceneFile(file)) return { scene: await readSceneFile(file) };
  checkTableSize(file.size);
  try {
    return {
      examined: examineTable(new Uint8Array(await file.arrayBuffer()), options, onProgress),
    };
  } catch (error) {
    if (!(error instanceof TableError && error.settledBy)) throw error;
    const { message, settledBy, column } = error;
    return { question: { message, settledBy, column } };
  }
}

/** Reads a file, and hands its cells over a few rows at a time: all at once would freeze the page. */
export class Opener {
  private cells: Cells = [];

  /** The result's columns are empty, to be filled from `rows`. */
  async open(
    file: Blob,
    options: Corrections,
    onProgress: (fraction: number) => void,
  ): Promise<{ opened: Opened; rows: number }> {
    let reported = 0;
    const opened = await read(file, options, (fraction) => {
      if (Math.abs(fraction - reported) < 0.02) return;
      reported = fraction;
      onProgress(fraction);
    });
    const columns = columnsOf(opened);
    this.cells = columns.map(({ values }) => values);
    for (const column of columns) column.values = [];
    return { opened, rows: this.cells[0]?.length ?? 0 };
  }

  rows(start: number, end: number): Cells {
    return this.cells.map((values) => values.slice(start, end));
  }
}
