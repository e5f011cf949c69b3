import type { PuffinExplorer } from "../../elements/explorer/element";

/** The home page's heading asks about whatever its explorer holds. */
export async function followData(): Promise<void> {
  const heading = document.querySelector(".index-page > h1");
  const explorer = document.querySelector<PuffinExplorer>("puffin-explorer[linked]");
  if (!heading || !explorer) return;
  const follow = async (): Promise<void> => {
    // A scene that cannot be drawn says why in the explorer.
    const result = await explorer.result().catch(() => null);
    if (result) heading.textContent = `Which ${result.source.noun[1]} are nearest?`;
  };
  await customElements.whenDefined("puffin-explorer");
  explorer.addEventListener("scenechange", follow);
  await follow();
}
