import { commandsFor, words } from "../../shared/rules/command";
import { need, note } from "../../shared/rules/table";
import { atCrossroads, fullKinds, gainDie } from "./standing";
import { ARCHETYPES, KINDS, type Rebel } from "./state";

function passCrossroads(rebel: Rebel): void {
  need(atCrossroads(rebel), "Refusal.NotNow");
  rebel.crossroads++;
  // A veto must not take back the harm that brought them here.
  rebel.rolled++;
}

const command = commandsFor<Rebel>();

export const crossroadsCommands = {
  leave: command({
    fields: (is) => ({ story: is.oneOf(["retired", "dead"]) }),
    play({ state: rebel, table }, { story }) {
      passCrossroads(rebel);
      Object.assign(rebel, { story, zeroed: false, heirs: [] });
      note(table, rebel, `Seeds.Story.${story}`);
    },
  }),

  bequeath: command({
    fields: (is) => ({ heir: words(is), kind: is.oneOf(KINDS) }),
    play({ state: rebel, table }, given) {
      const heir = table.find<Rebel>("rebel", given.heir);
      need(rebel.story === "dead", "Refusal.NotNow");
      need(heir, "Seeds.Refusal.NoRebel");
      need(!rebel.heirs.includes(heir.uuid), "Seeds.Refusal.Given", { name: heir.name });
      need(rebel[given.kind] > 0, "Seeds.Refusal.NoDie");
      rebel[given.kind]--;
      gainDie(heir, given.kind);
      rebel.heirs.push(heir.uuid);
      note(table, rebel, `Seeds.Note.Gives.${given.kind}`, { other: heir.name });
    },
  }),

  change: command({
    fields: (is) => ({ archetype: is.oneOf(ARCHETYPES) }),
    play({ state: rebel, table }, { archetype }) {
      passCrossroads(rebel);
      need(archetype !== rebel.archetype, "Seeds.Refusal.SameArchetype");
      const full = fullKinds(rebel);
      for (const kind of KINDS) rebel[kind] = full.includes(kind) ? 2 : 1;
      // Left below 0, they would be at the next Crossroads at once.
      rebel.health.value = Math.max(0, rebel.health.value);
      Object.assign(rebel, { archetype, effects: [], fateGains: "" });
      note(table, rebel, `Seeds.Note.Becomes.${archetype}`);
    },
  }),
};
