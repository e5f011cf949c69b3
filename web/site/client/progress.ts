import { readProgress, unsavedExercises, watchProgress } from "../../elements/exercise/progress";

function showProgress(): void {
  const progress = readProgress();
  const links = [...document.querySelectorAll<HTMLAnchorElement>("a[data-exercise]")];
  for (const link of links) {
    link.toggleAttribute("data-passed", !!progress.get(link.dataset.exercise ?? "")?.passed);
  }

  document.getElementById("unsaved")?.toggleAttribute("hidden", unsavedExercises().length === 0);

  const count = document.getElementById("passed-count");
  const resume = document.querySelector<HTMLAnchorElement>("a#continue");
  if (!count || !resume) return;
  const passed = links.filter((link) => link.hasAttribute("data-passed"));
  count.textContent = `${passed.length} of ${links.length} exercises passed`;
  // Carry on after the furthest success, so that a skipped exercise does not hold anyone back.
  const furthest = links.findLastIndex((link) => passed.includes(link));
  const next = links[furthest + 1] ?? links.find((link) => !passed.includes(link)) ?? links[0];
  const { lesson } = next.dataset;
  const isStarting = next === links.find((link) => link.dataset.lesson === lesson);
  resume.href = isStarting ? next.href.replace(/#.*/, "") : next.href;
  resume.textContent = `${isStarting ? "Start" : "Continue"} lesson ${lesson}`;
}

/** Ticks off the passed exercises, here or in another tab, and on coming back to the page. */
export function trackProgress(): void {
  watchProgress(showProgress);
  showProgress();
}
