import { html, nothing, type TemplateResult } from "lit";
import { MISCONCEPTIONS } from "../misconceptions";
import type { Feedback } from "../model/task";
import type { Session } from "../session";
import type { Showing, Stage } from "./stage";

/** One way of answering: what it shows, and its controls. */
export interface Panel {
  /** `onward` is what to do once the feedback has been read. */
  view(): { showing: Showing; body: TemplateResult; feedback?: Feedback; onward?: TemplateResult };
  undo(): void;
  /** The session has taken up another attempt. */
  restart(): void;
  dispose(): void;
}

export interface PanelHost {
  session: Session;
  stage: Stage;
  root: ShadowRoot;
  /** Renders again. With `refocus`, the keyboard moves to the element marked `data-focus`. */
  update(refocus?: boolean): void;
  retry(): void;
}

export function feedbackMessage(feedback?: Feedback): TemplateResult | typeof nothing {
  if (!feedback) return nothing;
  const slip = feedback.misconception && MISCONCEPTIONS[feedback.misconception];
  return html`<div class="message ${feedback.right ? "success" : "error"}">
    <p><b class="verdict">${feedback.right ? "✓ Right." : "✗ Not quite."}</b> ${feedback.text}</p>
    ${slip ? html`<p class="misconception"><b>A common misconception: “${slip.title}.”</b> ${slip.truth}</p>` : nothing}
  </div>`;
}
