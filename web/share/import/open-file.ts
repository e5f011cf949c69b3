import { proxy, type Remote } from "comlink";
import { MEGABYTE } from "../../data/table/limits";
import type { Corrections } from "../../data/table/read";
import { startWorker } from "../../platform/runtime/worker";
import { columnsOf, type Opened, Opener } from "./opener";
import script from "./opener.worker";

/** Smaller files are read sooner than a worker starts. */
const WORKER_FROM_BYTES = MEGABYTE / 2;
const MOST_MEGABYTES_ON_PAGE = 5;
const CELLS_AT_A_TIME = 100_000;
/** The share of the progress bar that is reading. The rest is handing over. */
const READING = 0.8;

interface Watcher {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

async function collect(
  opener: Opener | Remote<Opener>,
  file: Blob,
  options: Corrections,
  { onProgress }: Watcher,
): Promise<Opened> {
  const { opened, rows } = await opener.open(
    file,
    options,
    proxy((fraction: number) => onProgress(fraction * READING)),
  );
  const columns = columnsOf(opened);
  const stride = Math.ceil(CELLS_AT_A_TIME / columns.length);
  for (let start = 0; start < rows; start += stride) {
    (await opener.rows(start, start + stride)).forEach((cells, at) => {
      const values: unknown[] = columns[at].values;
      for (const cell of cells) values.push(cell);
    });
    onProgress(READING + ((1 - READING) * start) / rows);
  }
  return opened;
}

/** Reads a table or a scene file, in a worker if it is large. */
export async function openFile(
  file: Blob,
  options: Corrections,
  watcher: Watcher,
): Promise<Opened> {
  const worker = file.size > WORKER_FROM_BYTES ? await startWorker(script) : null;
  if (!worker) {
    if (file.size <= MOST_MEGABYTES_ON_PAGE * MEGABYTE)
      return collect(new Opener(), file, options, watcher);
    throw new RangeError(
      `This page allows no background work, so a file can be at most ${MOST_MEGABYTES_ON_PAGE} MB here. Open the explorer on a page of its own for up to 100 MB.`,
    );
  }
  try {
    watcher.signal.throwIfAborted();
    watcher.signal.addEventListener("abort", worker.terminate);
    return await worker.run((opener) => collect(opener, file, options, watcher));
  } finally {
    worker.terminate();
  }
}
