import { Angle } from "./angle";
import { Gaps } from "./gaps";

customElements.define("puffin-angle", Angle);
customElements.define("puffin-gaps", Gaps);
