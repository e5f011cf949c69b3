// Where in its history the tab is: at a link, or on a visit that shows the user's own scene.
import { codeInLink } from "./link";
import { newKey } from "./stored-tables";

export interface Address {
  /** The code of the link in the address, if there is one. */
  link: string | null;
  /** "" but for a visit that began as a link, whose scene is its own so that Back can leave it. */
  visit: string;
}

/** `before` is where the tab was. Following an anchor within the page stays on the same visit. */
export function readAddress(before?: Address): Address {
  const link = codeInLink(location.hash);
  const visit =
    history.state?.puffinVisit ?? (location.hash && link === null ? before?.visit : "") ?? "";
  history.replaceState({ puffinVisit: visit }, "");
  return { link, visit };
}

/** Takes the link out of the address, which no longer tells what is shown. */
export function leaveLink(): Address {
  const visit = newKey();
  history.replaceState({ puffinVisit: visit }, "", location.href.split("#")[0]);
  return { link: null, visit };
}
