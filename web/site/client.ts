import { HandIn } from "./client/hand-in";
import { trackProgress } from "./client/progress";
import { connectProseButtons } from "./client/prose-buttons";

customElements.define("puffin-hand-in", HandIn);
connectProseButtons();
trackProgress();
