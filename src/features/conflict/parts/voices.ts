/** The one list from which a user picks whom they speak as. */
import { campaignActors } from "../../../foundry/campaign";
import { t } from "../../../foundry/i18n";
import { maySee } from "../../../foundry/visibility";
import type { Participant } from "../../../rules/conflict/move";
import { choicesOf, MINOR } from "../choices";
import { isDeclaring } from "../speaker";
import type { ConflictViewer } from "../viewer";

export interface VoiceGroup {
  /** Blank for the person themselves. */
  label: string;
  options: { value: string; label: string; selected: boolean }[];
}

type Voices = [label: string, uuids: string[]][];

/** The NPCs whom someone could play, those on stage first (C7). */
function npcsFor({ sheets, situation }: ConflictViewer, person: Participant, chosen: string): Voices {
  const types = person.isSetting ? ["face", "majorNpc"] : ["majorNpc"];
  const listed = campaignActors().filter((actor) => types.includes(actor.type) && maySee(actor));
  const uuids = new Set<string>(listed.map(({ uuid }) => uuid));
  // An unlinked token's actor is in no list.
  if (situation.npc(chosen)) uuids.add(chosen);
  const onStage = sheets.setting()?.system.table.scene.stage.map(({ npc }) => npc) ?? [];
  return [
    [t("Conflict.Composer.OnStage"), onStage.filter((npc) => uuids.has(npc))],
    [t("Conflict.Composer.Npcs"), [...[...uuids].filter((npc) => !onStage.includes(npc)), MINOR]],
  ];
}

/** Empty unless there is a choice. NPCs are only offered beside the form. */
export function voicesOf(viewer: ConflictViewer, person: Participant): VoiceGroup[] {
  const hasForm = viewer.hasFields && isDeclaring(viewer, person);
  const npc = hasForm ? choicesOf(viewer, person.actor).npc : "";
  const others = viewer.people.map(({ actor }) => actor).filter((actor) => actor !== person.actor);
  if (!hasForm && others.length === 0) return [];

  const voices: Voices = [
    ["", [person.actor]],
    ...(hasForm ? npcsFor(viewer, person, npc) : []),
    [t("Conflict.Composer.Others"), others],
  ];
  const option = (value: string): VoiceGroup["options"][number] => ({
    value,
    label: value === MINOR ? t("Conflict.Composer.MinorNpc") : viewer.sheets.shown(value).name,
    selected: value === (npc || person.actor),
  });
  return voices
    .filter(([, uuids]) => uuids.length > 0)
    .map(([label, uuids]) => ({ label, options: uuids.map(option) }));
}
