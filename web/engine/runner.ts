import { type Remote, transfer } from "comlink";
import { cancellation, type RunningWorker, startWorker } from "../platform/runtime/worker";
import { Engine } from "./engine";
import script, { type Engines } from "./engine.worker";
import { arraysOf, copyRows, type Rows } from "./rows";

type Call<Result> = (engine: Engine | Remote<Engine>) => Result | Promise<Result>;

/** Only a worker of its own can be ended in the middle of long work, and its memory given back. */
export type Place = "page" | "shared worker" | "own worker";

/** An engine, on the page or in a worker. */
export interface Runner {
  isWorker: boolean;
  load(rows: Rows): Promise<void>;
  run<Result>(call: Call<Result>): Promise<Result>;
  /** For a call that reads the loaded rows, and not only an index. */
  runOnRows<Result>(call: Call<Result>): Promise<Result>;
  end(): void;
}

/** A worker, and the engines in it by id, each with the rows that it has loaded. */
interface Host {
  worker: Promise<RunningWorker<Engines> | null>;
  guests: Map<number, Rows | null>;
}

const MOST_SHARED_WORKERS = 3;
/** Rows with more coordinates than this are in a worker only while a call needs them. */
const MOST_KEPT = 8_000_000;

const pool = new Set<Host>();
let lastId = 0;

function onPage(): Runner {
  const engine = new Engine();
  let hasEnded = false;
  const run: Runner["run"] = async (call) => {
    if (hasEnded) throw cancellation();
    return call(engine);
  };
  return {
    isWorker: false,
    load: (rows) => run(() => engine.load(rows)),
    run,
    runOnRows: run,
    end: () => {
      hasEnded = true;
      engine.dispose();
    },
  };
}

function inWorker(worker: RunningWorker<Engines>, host: Host, id: number): Runner {
  const { guests } = host;
  const send = async <Result>(call: (engines: Remote<Engines>) => Promise<Result>) => {
    if (!guests.has(id)) throw cancellation();
    const result = await worker.run(call).finally(() => worker.hasEnded && pool.delete(host));
    if (!guests.has(id)) throw cancellation();
    return result;
  };
  const run: Runner["run"] = (call) =>
    send(async ({ byId }) => call((byId as unknown as Record<number, Remote<Engine>>)[id]));
  const isLent = (rows: Rows): boolean => rows.coordinates.length > MOST_KEPT;
  const lend = (rows: Rows): Promise<void> =>
    run((engine) =>
      engine.swap(
        transfer(
          rows,
          arraysOf(rows).map(({ buffer }) => buffer),
        ),
      ),
    );
  // A worker that has crashed says so at the next call.
  const tell = (call: Parameters<typeof send>[0]): void => void worker.run(call).catch(() => {});

  tell((engines) => engines.open(id));
  return {
    isWorker: true,
    load: (rows) =>
      send((engines) => {
        const [holder] = [...guests].find(([, loaded]) => loaded === rows) ?? [];
        guests.set(id, rows);
        if (holder) return engines.share(id, holder);
        const sent = isLent(rows) ? copyRows(rows, 0) : rows;
        return run((engine) => engine.load(sent));
      }),
    run,
    runOnRows: async (call) => {
      const rows = guests.get(id);
      if (!rows || !isLent(rows)) return run(call);
      await lend(copyRows(rows));
      return run(call).finally(() => lend(copyRows(rows, 0)));
    },
    end: () => {
      guests.delete(id);
      if (guests.size > 0) return tell((engines) => engines.close(id));
      pool.delete(host);
      worker.terminate();
    },
  };
}

function hostFor(place: Place): Host {
  if (place === "shared worker" && pool.size >= MOST_SHARED_WORKERS) {
    return [...pool].reduce((a, b) => (b.guests.size < a.guests.size ? b : a));
  }
  const host = { worker: startWorker(script), guests: new Map() };
  if (place === "shared worker") pool.add(host);
  return host;
}

/** Falls back to the page where the host allows no worker. */
export async function startRunner(place: Place): Promise<Runner> {
  if (place === "page") return onPage();
  const [host, id] = [hostFor(place), ++lastId];
  host.guests.set(id, null);
  const worker = await host.worker;
  if (worker) return inWorker(worker, host, id);
  pool.delete(host);
  return onPage();
}
