import type { PcData, SettingData } from "../../data/stored";
import { requireSystem, systemOf } from "../../data/system";
import { attributesOn } from "../../rules/person";
import type { TableChange } from "../../rules/table/move";
import { inertHtml, paragraphs } from "../../util/html";
import { changesBetween } from "../changes";
import type { Context, Effect } from "../desk";
import { isType, SORT_STEP, uuidOf, type Changes, type NewDocument, type Stored } from "../world";
import { LEVELS } from "../../rules/prep/ownership";
import { writesToRecord, writeToRetract } from "./journal";
import { writesToReword, wordsOfNotice } from "./notices";

const update = (uuid: string, changes: Changes): Effect => ({ kind: "update", uuid, changes });
const create = (documentName: string, data: NewDocument, parent?: string): Effect => ({
  kind: "create",
  documentName,
  data,
  parent,
});

/** Growth raises what a PC may have, so that the sheet doesn't call it too much. */
function raisedBudget({ world }: Context, actor: string, key: keyof PcData["budget"]): Changes {
  const budget = systemOf(world.get(actor), "pc")?.budget;
  return budget ? { [`system.budget.${key}`]: budget[key] + 1 } : {};
}

/** What the GM added to an NPC who gives way to their PC moves to her own notes, since players read the PC's. */
export function writesToRemoveNpc({ world }: Context, setting: Stored<SettingData>, uuid: string): Effect[] {
  const npc = world.get(uuid);
  if (!isType(npc, "majorNpc")) return [];
  const { notes, strengths } = npc.system;
  const remove: Effect = { kind: "delete", uuid };
  if (!notes && strengths.length <= 1) return [remove];
  const kept = `<h3>${inertHtml(npc.name)}</h3>${paragraphs(strengths.join("\n"))}${notes}`;
  return [update(setting.uuid, { "system.notes": setting.system.notes + kept }), remove];
}

/** Each person's writes, the journal's and the chat's go side by side, so a big table is no slower. */
function laneOf(change: TableChange): string | undefined {
  if ("actor" in change) return change.actor;
  if (change.type === "record" || change.type === "retract") return "journal";
  return change.type === "notice" ? "chat" : undefined;
}

/** The writes for one change that the rules asked for. Each sets absolute values, or has a receipt. */
export function effectsOf(context: Context, setting: Stored<SettingData>, change: TableChange): Effect[] {
  const lane = laneOf(change);
  return writesFor(context, setting, change).map((effect) => ({ ...effect, lane }));
}

function writesFor(context: Context, setting: Stored<SettingData>, change: TableChange): Effect[] {
  const { world, t } = context;
  switch (change.type) {
    case "person": {
      const { actor, influence, harm, raise, flags = {} } = change;
      const changes = {
        ...changesBetween("system", {}, flags),
        ...(raise && raisedBudget(context, actor, "levels")),
      };
      return [{ kind: "charge", actor, influence, harm, levels: raise && { [raise]: 1 }, changes }];
    }
    case "token":
      return [update(uuidOf("Item", change.belief, change.actor), { "system.token": change.token })];
    case "rewrite": {
      const belief = world.get(uuidOf("Item", change.belief, change.actor));
      if (!isType(belief, "belief")) throw new Error(`There is no Belief ${change.belief} to rewrite.`);
      const earlier = [...belief.system.earlier, { wording: belief.name, episode: change.episode }];
      return [update(belief.uuid, { name: change.wording, "system.earlier": earlier })];
    }
    case "talent": {
      const { id, actor, name, scope } = change;
      const sort = ((world.get(actor)?.items.length ?? 0) + 1) * SORT_STEP;
      const talent = { _id: id, name, type: "talent", sort, system: { scope } };
      return [create("Item", talent, actor), update(actor, raisedBudget(context, actor, "talents"))];
    }
    case "strength": {
      const { strengths } = requireSystem(world.get(change.npc), "face", "majorNpc");
      return [update(change.npc, { "system.strengths": [...strengths, change.text] })];
    }
    case "npc": {
      const system = { strengths: [change.strength] };
      const ownership = { default: LEVELS.observer };
      const { id, name, img } = change;
      return [create("Actor", { _id: id, name, type: "majorNpc", ownership, system, ...(img && { img }) })];
    }
    case "replacement": {
      const { id, of, name, influence, budget } = change;
      const budgetFor = attributesOn(setting.system.table.terms.off).length;
      const ownership = world.get(of)?.ownership;
      const others = setting.system.setup.creating.filter((actor) => actor !== of && world.get(actor));
      return [
        create("Actor", {
          _id: id,
          name,
          type: "pc",
          ownership,
          system: { influence, budget, budgetFor, replaces: of },
        }),
        update(setting.uuid, {
          "system.setup.creating": [...others, uuidOf("Actor", id)],
        }),
      ];
    }
    case "removeNpc":
      return writesToRemoveNpc(context, setting, change.npc);
    case "stem":
      return [update(uuidOf("Item", change.faction, setting.uuid), { "system.belief": change.belief })];
    case "reword":
      return writesToReword(context, change);
    case "recorded":
      return [update(uuidOf("ChatMessage", change.message), { "system.recorded": true })];
    case "record":
      return writesToRecord(context, setting, change.id, change.record, change.serial);
    case "notice": {
      const message = { _id: change.id, type: "notice", speaker: { alias: t("Table.Title") } };
      const rolls = change.notice.kind === "rolled" ? context.rolls() : [];
      return [create("ChatMessage", { ...message, rolls, ...wordsOfNotice(context, change.notice) })];
    }
    case "retract":
      return [
        writeToRetract(context, setting, change),
        { kind: "delete", uuid: uuidOf("ChatMessage", change.id) },
      ];
  }
}
