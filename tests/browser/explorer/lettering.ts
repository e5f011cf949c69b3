import type { Locator } from "@playwright/test";

/**
 * Takes an explorer through a spread of its steps, and lists the labels in its pictures that are
 * smaller than `least` pixels, or lie over another label or over the query.
 */
export function faultsInLabels(explorer: Locator, scene: object, least: number) {
  return explorer.evaluate(
    async (element, [scene, least]) => {
      // A line of text is taller than its letters, so boxes may share a pixel or two of margin.
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
      const isSeen = (node) => node.checkVisibility({ opacityProperty: true });
      const faultsIn = (pane) => {
        const labels = [...pane.querySelectorAll("text")]
          .filter((text) => text.textContent && isSeen(text))
          .map((text) => ({
            words: text.textContent,
            box: text.getBoundingClientRect(),
            size: Number.parseFloat(getComputedStyle(text).fontSize) * text.getCTM().a,
          }));
        const query = pane.querySelector(".query .knob")?.getBoundingClientRect();
        const faults = labels.flatMap(({ words, box, size }, at) => [
          size < least - 0.05 && `"${words}" is ${size} px`,
          query && overlap(box, query) && `"${words}" is over the query`,
          ...labels
            .slice(at + 1)
            .map((other) => overlap(box, other.box) && `"${words}" is over "${other.words}"`),
        ]);
        return { count: labels.length, faults: faults.filter(Boolean) };
      };

      element.scene = { ...scene, step: 0 };
      const [{ edit, search }] = (await element.result()).runs;
      // Panes learn of a new size, of their own or of the type, just before they are painted.
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const last = edit?.steps.length ?? search.stepCount;
      const steps = new Set([0, 0.1, 0.3, 0.5, 0.7, 0.9, 1].map((at) => Math.round(at * last)));
      const found = { count: 0, faults: [] };
      for (const step of [...steps, ...(search?.questions.slice(0, 2) ?? []), null]) {
        element.change({ step });
        await element.ready;
        for (const pane of element.picture()) {
          const { count, faults } = faultsIn(pane);
          found.count += count;
          found.faults.push(...faults.map((fault) => `step ${step}, ${pane.className}: ${fault}`));
        }
      }
      return found;
    },
    [scene, least],
  );
}
