/** The way back from a worksheet, or from a quick start that was a mistake. */
import { packFlags } from "../../campaign/packs/packed";
import { idStart } from "../../data/id";
import type { SettingData } from "../../data/stored";
import { activeSetting, allSettings } from "../../foundry/active-setting";
import { world } from "../../foundry/world";
import { Refusal } from "../../rules/refusal";

type Made = Actor.Implementation | JournalEntry.Implementation | Scene.Implementation;

const madeAt = (document: Made): number => document._stats.createdTime ?? 0;

/** Once a scene has been played there is a story to lose, and a new campaign is the way. */
export function mayUndoQuickStart({ setup, table }: SettingData): boolean {
  return game.user.isGM && setup.way === "quick" && table.episode === 1 && table.closings === 0;
}

/** The documents that set-up made for this Setting, without any that are older or came with a later campaign. */
function broughtIn(setting: Actor.Implementation, source: string): Made[] {
  const until = Math.min(
    ...allSettings()
      .map(madeAt)
      .filter((time) => time > madeAt(setting)),
  );
  return [...game.actors, ...game.journal, ...game.scenes].filter((document) => {
    const isFromSetup =
      document.id.startsWith(idStart(setting.id ?? "")) || packFlags(document).setting === source;
    return (
      document !== setting && isFromSetup && madeAt(document) >= madeAt(setting) && madeAt(document) < until
    );
  });
}

/** Deletes the Setting and what came with it. Characters that people made themselves stay. */
export async function startOver(): Promise<void> {
  const [setting, system] = [activeSetting(), world.setting()?.system];
  if (!setting || !system) return;
  const isWorksheet = system.setup.stage === "worksheet";
  // The table may have moved on while the question was open.
  if (!isWorksheet && !mayUndoQuickStart(system)) throw new Refusal("Setup.Refusal.Sealed");
  const others = isWorksheet ? [] : broughtIn(setting, system.setup.source);
  await world.delete(setting.uuid);
  await Promise.all(others.map(({ uuid }) => world.delete(uuid)));
}
