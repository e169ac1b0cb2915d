/** Whom and what the chronicle can be filtered by. Each goes by its document's UUID. */
import { sortedItems } from "../../campaign/people/people";
import { systemOf } from "../../data/system";
import { campaignActors } from "../../foundry/campaign";
import { t } from "../../foundry/i18n";
import { maySee } from "../../foundry/visibility";
import { actorAt, documentAt } from "../../foundry/lookup";
import type { Chronicle } from "./chronicle";
import type { Subject } from "./pure/search";

export interface SubjectGroup {
  label: string;
  options: { uuid: string; name: string }[];
}

export function subjectGroups({ setting, cast }: Chronicle): SubjectGroup[] {
  const group = (label: string, documents: { uuid: string; name: string }[]): SubjectGroup => ({
    label,
    options: documents.map(({ uuid, name }) => ({ uuid, name })),
  });
  const npcs = campaignActors().filter((actor) => systemOf(actor, "face", "majorNpc") && maySee(actor));
  return [
    group(t("Chronicle.Filter.Characters"), cast.slice(1)),
    group(
      t("Chronicle.Filter.Npcs"),
      npcs.sort((a, b) => a.name.localeCompare(b.name)),
    ),
    group(
      t("Chronicle.Filter.Factions"),
      setting.items.filter((item) => item.type === "faction" && maySee(item)),
    ),
    ...cast.map((person) =>
      group(t("Chronicle.Filter.Beliefs", { name: person.name }), sortedItems(person, "belief")),
    ),
  ].filter(({ options }) => options.length > 0);
}

/** Nothing for a document that is gone, or hidden from this user. */
export function subjectAt(uuid: string): Subject | undefined {
  const document = documentAt(uuid);
  if (document instanceof Actor)
    return maySee(document) ? { references: [uuid], names: [document.name] } : undefined;
  if (!(document instanceof Item)) return undefined;
  const faction = systemOf(document, "faction");
  if (!faction) return { references: [uuid], names: [] };
  if (!maySee(document)) return undefined;
  const face = actorAt(faction.face);
  const own = { references: [document.id ?? uuid], names: [document.name] };
  return face && maySee(face)
    ? { references: [...own.references, face.uuid], names: [...own.names, face.name] }
    : own;
}
