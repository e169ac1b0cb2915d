import { t } from "../../foundry/i18n";
import type { SettingSource } from "../../rules/setup/source";
import { shuffled } from "../../util/shuffled";

/** Different names from a setting's lists, at random. One that has no lists gets names that fit anywhere. */
export function someNames(source: SettingSource | undefined, count: number): string[] {
  const own = source?.names?.flat() ?? [];
  const given = own.length > 0 ? own : t("Idea.Names").split(", ");
  const families = shuffled(source?.familyNames ?? []);
  return shuffled([...new Set(given)])
    .slice(0, count)
    .map((name, index) => `${name} ${families[index % families.length] ?? ""}`.trim());
}
