import type { Control } from "../scene/controls";
import type { IndexSettings } from "../scene/schema";

type Change = Partial<IndexSettings>;

/** A form control for a setting, with the word of the `controls` attribute that shows it. */
export type Field = { control: Control; title: string } & (
  | { as: "menu"; value: string; choices: [string, string][]; change(word: string): Change }
  | { as: "slider"; key: keyof IndexSettings; value: number; stops: number[] }
  | { as: "checkbox"; key: keyof IndexSettings }
  | { as: "button"; change: Change }
  /** Chooses which of the index's parts is drawn. */
  | { as: "part"; count: number }
);

/** A menu for a setting that is one of a few words. */
export function wordField<Key extends keyof IndexSettings>(
  settings: IndexSettings,
  key: Key,
  control: Control,
  title: string,
  titles: Record<IndexSettings[Key] & string, string>,
): Field {
  const [value, choices] = [String(settings[key]), Object.entries<string>(titles)];
  return { as: "menu", control, title, value, choices, change: (word) => ({ [key]: word }) };
}
