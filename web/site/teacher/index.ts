import { Marker } from "./marker";
import { Workbench } from "./workbench";

customElements.define("puffin-marker", Marker);
customElements.define("puffin-workbench", Workbench);
