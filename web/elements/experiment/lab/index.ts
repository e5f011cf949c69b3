import type { CSSResult, TemplateResult } from "lit";
import { chartStyles } from "../charts/styles";
import { loadExperiment } from "../load";
import { Lab } from "./lab";
import { hasWorker } from "./queue";
import { isLinkFor, type Request, ROOM, readRequest, withLink } from "./request";
import { resultRows } from "./results-file";
import { labStyles } from "./styles";
import { LabView, type ViewHost } from "./view";

export interface LabHost extends Request, ViewHost, EventTarget {
  /** Every figure has its first whole repeat, or the run has ended without one. */
  drawn(error?: unknown): void;
}

/** An experiment at work inside its element. */
export interface OpenLab {
  name: string | null;
  styles: CSSResult[];
  /** Reads the element's attributes, and measures what they ask for. Throws if one is wrong. */
  follow(): void;
  /** Drops what a link or the attributes asked for. */
  forget(): void;
  render(): TemplateResult;
  stop(): void;
}

export async function openLab(host: LabHost): Promise<OpenLab> {
  const { name } = host;
  const [experiment, worker] = await Promise.all([loadExperiment(name), hasWorker()]);
  const room = worker ? ROOM.worker : ROOM.page;
  const nothingYet = { seed: 0, settings: {}, figures: [], controls: [] };
  const lab: Lab = new Lab(experiment, room, nothingYet, () => report(lab, host));
  const view = new LabView(lab, host);
  return {
    name,
    styles: [labStyles, chartStyles].concat(experiment.styles ?? []),
    follow(): void {
      const { seed, settings, figures, controls } = host;
      const request = { name, seed, settings, figures, controls };
      const asked = host.linked ? withLink(request, location.search) : request;
      lab.apply(readRequest(experiment, asked, room));
    },
    forget(): void {
      if (host.linked && isLinkFor(name, location.search)) {
        history.replaceState(history.state, "", location.pathname + location.hash);
      } else Object.assign(host, { seed: null, settings: null, figures: null, controls: null });
    },
    render: () => view.render(),
    stop: () => lab.stop(),
  };
}

function report(lab: Lab, host: LabHost): void {
  host.requestUpdate();
  const { runs } = lab;
  if (runs.every((run) => run.repeats > 0 || run.state === "stopped")) {
    host.drawn(runs.find((run) => run.error)?.error);
  }
  if (lab.state !== "finished") return;
  const { seed, settings } = lab.setup;
  const detail = { name: host.name, seed, settings, rows: resultRows(runs) };
  host.dispatchEvent(new CustomEvent("measured", { detail, bubbles: true, composed: true }));
}
