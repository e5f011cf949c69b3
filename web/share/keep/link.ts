import { parseScene, type Scene } from "../../scene";
import { cellCount } from "./scene-size";

/** A code is this version, a full stop, and the scene's JSON, deflated, in URL-safe base64. */
const LINK_VERSION = "1";
export const MAX_CODE_LENGTH = 32_000;
const MAX_JSON_BYTES = 1_000_000;

const DAMAGED = "This link is damaged or was cut short. Ask for it again, and copy all of it.";

function tooLarge(): RangeError {
  return new RangeError("This scene is too large for a link. Save it as a scene file instead.");
}

/** The scene as text for a link or a `scene` attribute. A `RangeError` if it is too large. */
export async function encodeScene(scene: Scene): Promise<string> {
  if (cellCount(scene) > MAX_JSON_BYTES / 2) throw tooLarge();
  // Defaults are written out too, so that a later release with other defaults shows the same.
  const json = new Blob([JSON.stringify(scene)]);
  if (json.size > MAX_JSON_BYTES) throw tooLarge();
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  const code = `${LINK_VERSION}.${btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (code.length > MAX_CODE_LENGTH) throw tooLarge();
  return code;
}

export async function sceneLink(scene: Scene, pageUrl: string): Promise<string> {
  const url = new URL(pageUrl);
  url.hash = `scene=${await encodeScene(scene)}`;
  return url.href;
}

/** The code in a share link, or null if the text is no such link. */
export function codeInLink(link: string): string | null {
  return /[#?&]scene=([^&#\s]*)/.exec(link)?.[1] ?? null;
}

/** Stops as soon as the limit is passed, so a small link cannot fill the memory. */
async function inflate(base64: string): Promise<string> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > MAX_JSON_BYTES) controller.error(new Error("too large"));
      else controller.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  const text = new Response(
    packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
  return text.catch((error) => {
    throw size > MAX_JSON_BYTES
      ? new RangeError("This link is too large: it unpacks to over 1 MB.")
      : error;
  });
}

/** The scene in a code or in a whole link. Rejects with the cause if it is not a sound one. */
export async function decodeScene(text: string): Promise<Scene> {
  const code = codeInLink(text) ?? text.trim();
  if (code.length > MAX_CODE_LENGTH) {
    throw new RangeError("This link is too long: a scene's code has at most 32,000 characters.");
  }
  // A link copied out of a sentence brings its punctuation along.
  const [, version, base64] = /^(\d{1,6})\.([\w-]+)[.,;:!?)\]]*$/.exec(code) ?? [];
  if (!version) throw new TypeError(DAMAGED);
  if (version !== LINK_VERSION) {
    throw new RangeError(
      `This link has version ${version}, and needs a newer release of Puffin Trees.`,
    );
  }
  const fields = await inflate(base64)
    .then(JSON.parse)
    .catch((cause) => {
      throw cause instanceof RangeError ? cause : new TypeError(DAMAGED, { cause });
    });
  try {
    return parseScene(fields);
  } catch (cause) {
    throw new TypeError(`This link's scene cannot be opened: ${(cause as Error).message}`, {
      cause,
    });
  }
}
