/** Turns the rules of casting into documents. The referee makes the PCs, because by default a player may not. */
import { SYSTEM_ID } from "../../data/id";
import type { PcData, SettingData } from "../../data/stored";
import { requireSystem } from "../../data/system";
import {
  perAttribute,
  attributesOn,
  inPlay,
  levelBudget,
  STARTING_BUDGET,
  startingLevels,
  type Attribute,
} from "../../rules/person";
import { Refusal } from "../../rules/refusal";
import type { Character } from "../../rules/setup/character";
import type { CastingChange, CastingSituation } from "../../rules/setup/move";
import { CASTING_COMMANDS, playCasting, type CastingCommand } from "../../rules/setup/play";
import { npcIdFor } from "../../rules/table/stage";
import { idFrom } from "../../util/ids";
import { paragraphs } from "../../util/html";
import { changesBetween } from "../changes";
import type { Context, Decision, Effect } from "../desk";
import { writesToRemoveNpc } from "../table/effects";
import { isType, itemsOf, SORT_STEP, uuidOf, type NewDocument, type Stored, type WorldView } from "../world";
import { LEVELS } from "../../rules/prep/ownership";
import type { Library, ReadySetting } from "./library";

export function characterOf(pc: Stored, off: Attribute[]): Character {
  const system = requireSystem(pc, "pc");
  const { concept, history, prelude, budget } = system;
  const names = (type: "belief" | "talent"): string[] => itemsOf(pc, type).map(({ name }) => name);
  return {
    concept,
    prelude,
    budget: { ...budget, levels: levelBudget(system, off) },
    name: pc.flags[SYSTEM_ID]?.standIn === pc.name ? "" : pc.name,
    beliefs: names("belief"),
    attributes: inPlay(system, off),
    talents: names("talent"),
    answers: history.filter(({ answer }) => answer).length,
  };
}

/** A Setting and the world around it, as the rules of casting see them. */
export function castingSituationOf(
  world: WorldView,
  { system: { setup, table } }: Stored<SettingData>,
  { isPlayed, isInOneRoom }: Pick<Library, "isPlayed" | "isInOneRoom">,
): CastingSituation {
  return {
    setup,
    table,
    isPlayed,
    isInOneRoom: isInOneRoom(),
    actor(uuid) {
      const actor = world.get(uuid);
      return actor && { actor: uuid, name: actor.name };
    },
    pc(uuid) {
      const pc = world.get(uuid);
      if (!isType(pc, "pc")) return undefined;
      const { retired, replaces } = pc.system;
      return {
        actor: uuid,
        name: pc.name,
        retired,
        isReplacement: replaces !== "",
        character: characterOf(pc, table.terms.off),
      };
    },
  };
}

/** A Major NPC starts with one Strength (S4): the PC's most particular Talent. */
function npcFrom(pc: ReadySetting["readyPcs"][number]): NewDocument {
  const talents = itemsOf({ ...pc, uuid: "" }, "talent");
  const strength = talents.find(({ system }) => system.scope === "deep") ?? talents[0];
  const { concept, pronouns } = pc.system;
  return {
    _id: npcIdFor(pc._id),
    name: pc.name,
    type: "majorNpc",
    img: pc.img,
    ownership: { default: LEVELS.observer },
    system: { pronouns, strengths: strength ? [strength.name] : [], description: paragraphs(concept) },
  };
}

function startingBudget(off: Attribute[]): Pick<PcData, "budget" | "budgetFor"> {
  return { budget: { ...STARTING_BUDGET, levels: startingLevels(off) }, budgetFor: attributesOn(off).length };
}

/** `name` only stands in until its player gives one. */
export function blankPc(_id: string, name: string, off: Attribute[]): NewDocument {
  return { _id, name, type: "pc", system: startingBudget(off), flags: { [SYSTEM_ID]: { standIn: name } } };
}

function broughtPc(
  { id, pc, influence }: Extract<CastingChange, { type: "bring" }>,
  off: Attribute[],
): NewDocument {
  const { name, img, pronouns, concept, prelude, history } = pc;
  const attributes = perAttribute((key) => ({ level: pc.levels[key], harm: 0 }));
  const items = [
    ...pc.beliefs.map((wording) => ({ type: "belief", name: wording })),
    ...pc.talents.map(({ name: talent, ...system }) => ({ type: "talent", name: talent, system })),
  ];
  return {
    _id: id,
    name,
    ...(img && { img }),
    type: "pc",
    system: { ...startingBudget(off), pronouns, concept, prelude, history, attributes, influence },
    items: items.map((item, index) => ({ ...item, _id: idFrom(id, index), sort: (index + 1) * SORT_STEP })),
  };
}

function effectOf(
  change: Exclude<CastingChange, { type: "removeNpc" }>,
  user: string,
  readyPcs: ReadySetting["readyPcs"],
  off: Attribute[],
): Effect {
  const ownership = { default: LEVELS.observer, [user]: LEVELS.owner };
  const create = (data: NewDocument): Effect => ({ kind: "create", documentName: "Actor", data });
  switch (change.type) {
    case "create":
      return create({ ...blankPc(change.id, change.name, off), ownership });
    case "bring":
      return create({ ...broughtPc(change, off), ownership });
    case "import":
    case "joinAsNpc": {
      const packed = readyPcs.find(({ _id }) => _id === change.id);
      if (!packed) throw new Refusal("Setup.Refusal.Gone");
      return create(change.type === "import" ? { ...packed, ownership } : npcFrom(packed));
    }
    case "own":
      return { kind: "update", uuid: change.actor, changes: { ownership } };
    case "disown":
      return { kind: "update", uuid: change.actor, changes: { [`ownership.${user}`]: LEVELS.observer } };
    case "delete":
      return { kind: "delete", uuid: change.actor };
    case "earn":
      return { kind: "charge", actor: change.actor, influence: change.influence };
  }
}

export async function decideCasting(
  setting: Stored<SettingData>,
  command: CastingCommand,
  context: Context,
  library: Library,
): Promise<Decision> {
  const { sender, world, newId, t } = context;
  const { needsReadyPcs } = CASTING_COMMANDS[command.type];
  const source = needsReadyPcs && (await library.readySetting(setting.system.setup.source));
  const readyPcs = source?.readyPcs ?? [];
  const before = castingSituationOf(world, setting, library);
  const caller = {
    isGM: sender.isGM,
    plays: sender.owns,
    newId,
    standIn: t("Setup.StandIn", { user: library.nameOf(sender.id) }),
    readyPcs: readyPcs.map(({ _id, name }) => ({ actor: uuidOf("Actor", _id), name })),
  };
  const { setup, table, changes, result } = playCasting(before, caller, command);
  const update = {
    ...changesBetween("system.setup", before.setup, setup),
    ...changesBetween("system.table", before.table, table),
  };
  return {
    update,
    effects: changes.flatMap((change) =>
      change.type === "removeNpc"
        ? writesToRemoveNpc(context, setting, change.npc)
        : effectOf(change, sender.id, readyPcs, table.terms.off),
    ),
    result,
  };
}
