import { init } from "puffin-trees";
import { Session } from "../../../web/engine/session";
import { parseScene } from "../../../web/scene";

export async function work(input) {
  await init();
  const session = new Session();
  try {
    return await session.work(parseScene(input));
  } finally {
    session.stop();
  }
}

export function table(columns) {
  return {
    columns: Object.entries(columns).map(([name, values]) => ({
      name,
      kind: values.some((value) => typeof value === "string") ? "text" : "number",
      values,
    })),
  };
}
