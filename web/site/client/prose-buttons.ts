import { motionDuration } from "../../platform/look";
import type { SceneInput } from "../../scene";

type Explorer = HTMLElement & { change(part: SceneInput): void };

/** Makes the buttons in a lesson's prose change the figure that they speak of. */
export function connectProseButtons(): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-change]")) {
    button.addEventListener("click", () => {
      const figure = document.getElementById(
        button.getAttribute("aria-controls") ?? "",
      ) as Explorer;
      figure.change(JSON.parse(button.dataset.change ?? "{}"));
      figure.scrollIntoView({ block: "nearest", behavior: motionDuration(1) ? "smooth" : "auto" });
    });
  }
}
