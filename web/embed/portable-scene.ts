import { loadSource } from "../engine/source";
import { parseScene, type Scene } from "../scene";

/** The scene with its table inside, as a table's address seldom works from another site. */
export async function portableScene(scene: Scene): Promise<Scene> {
  const { data } = scene;
  if (typeof data !== "object" || !("src" in data)) return scene;
  const { columns } = await loadSource(data);
  return parseScene({ ...scene, data: { columns } });
}
