import { parseScene, type Scene } from "../../scene";

/** Room for the largest table that can be imported. */
const MAX_MEGABYTES = 250;

export function checkSceneFileSize(bytes: number): void {
  const megabytes = Math.ceil(bytes / 2 ** 20);
  if (megabytes <= MAX_MEGABYTES) return;
  throw new RangeError(
    `The scene file is too large: ${megabytes} MB, and the limit is ${MAX_MEGABYTES} MB.`,
  );
}

/** A scene file is the scene's JSON, so it can also be given to an explorer's `scene` property. */
export function writeSceneFile(scene: Scene): Blob {
  const file = new Blob([JSON.stringify(scene), "\n"], { type: "application/json" });
  checkSceneFileSize(file.size);
  return file;
}

export async function looksLikeSceneFile(file: Blob): Promise<boolean> {
  return /^\s*\{/.test(await file.slice(0, 256).text());
}

export async function readSceneFile(file: Blob): Promise<Scene> {
  checkSceneFileSize(file.size);
  const fields = await file
    .text()
    .then(JSON.parse)
    .catch((cause) => {
      throw new TypeError(`The scene file is damaged or was cut short: ${cause.message}`, {
        cause,
      });
    });
  if (fields?.version === undefined) {
    throw new TypeError(
      "This is JSON, but not a scene file: it has no version. To bring in data, save it as CSV.",
    );
  }
  try {
    return parseScene(fields);
  } catch (cause) {
    throw new TypeError(`The scene file cannot be opened: ${(cause as Error).message}`, { cause });
  }
}
