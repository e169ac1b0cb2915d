/** Who plays whom. The referee makes the PCs, because by default a player may not. */
import type { PcData, SettingData } from "../../data/stored";
import { SYSTEM_ID } from "../../id";
import { checkComplete, historyInfluence, type Character } from "../../rules/creation/character";
import { MAX_PLAYERS } from "../../rules/creation/start";
import { tidy } from "../../rules/creation/text";
import { perAttribute } from "../../rules/person";
import { Refusal } from "../../rules/refusal";
import type { Context, Decision, Effect } from "../desk";
import { itemsOf, LEVELS, uuidOf, type Changes, type Stored } from "../world";
import type { CastingCommand } from "./commands";
import type { Library } from "./library";

type Setting = Stored<SettingData>;

export function characterOf(pc: Stored): Character {
  const { concept, attributes, history, prelude, budget } = pc.system as PcData;
  const names = (type: string): string[] => itemsOf(pc, type).map(({ name }) => name);
  return {
    ...{ concept, prelude, budget },
    name: pc.flags[SYSTEM_ID]?.standIn === pc.name ? "" : pc.name,
    beliefs: names("belief"),
    levels: perAttribute((key) => attributes[key].level),
    talents: names("talent"),
    answers: history.filter(({ answer }) => answer).length,
  };
}

/** The group circles a focus Agenda before the first scene. A later PC has none to wait for. */
export function needsFocus({ system: { setup, table } }: Setting): boolean {
  return (
    setup.stage === "characters" &&
    table.agenda.lines.length > 0 &&
    !table.agenda.lines.some(({ focus }) => focus)
  );
}

function requireNoCharacter({ sender, world }: Context): void {
  const own = world
    .list<PcData>("Actor", "pc", ({ retired }) => !retired)
    .find(({ uuid }) => sender.owns(uuid));
  if (own && !sender.isGM) throw new Refusal("Setup.Refusal.HasCharacter", { name: own.name });
}

/** A player who doesn't take one of the ready PCs at the table takes the seat of one. */
function freeSeat({ system: { setup, table } }: Setting, { sender }: Context): Changes {
  const spare = table.roster.findLast(({ actor }) => setup.ready.includes(actor));
  return spare && !sender.isGM
    ? { "system.table.roster": table.roster.filter((seat) => seat !== spare) }
    : {};
}

const ownedBy = ({ sender }: Context): object => ({ default: LEVELS.observer, [sender.id]: LEVELS.owner });

function newCharacter(setting: Setting, context: Context, library: Library): Decision {
  const { sender, world, newId, t } = context;
  requireNoCharacter(context);
  const creating = setting.system.setup.creating.filter((uuid) => world.get(uuid));
  if (creating.length >= MAX_PLAYERS) throw new Refusal("Setup.Refusal.Players", { max: MAX_PLAYERS });
  const name = t("Setup.StandIn", { user: library.nameOf(sender.id) });
  const data = {
    _id: newId(),
    name,
    type: "pc",
    ownership: ownedBy(context),
    flags: { [SYSTEM_ID]: { standIn: name } },
  };
  const result = uuidOf("Actor", data._id);
  const update = { "system.setup.creating": [...creating, result], ...freeSeat(setting, context) };
  return { update, effects: [{ kind: "create", documentName: "Actor", data }], result };
}

async function claim(setting: Setting, id: string, context: Context, library: Library): Promise<Decision> {
  const { ready, source } = setting.system.setup;
  const uuid = uuidOf("Actor", id);
  const present = context.world.get(uuid);
  requireNoCharacter(context);
  if (present && !ready.includes(uuid)) throw new Refusal("Setup.Refusal.Taken", { name: present.name });
  const packed = (await library.shelf(source))?.readyPcs.find(({ _id }) => _id === id);
  if (!present && !packed) throw new Refusal("Setup.Refusal.Gone");

  const ownership = ownedBy(context);
  const effect: Effect = present
    ? { kind: "update", uuid, changes: { ownership } }
    : { kind: "create", documentName: "Actor", data: { ...packed, _id: id, ownership } };
  const isSeated = setting.system.table.roster.some(({ actor }) => actor === uuid);
  const update = {
    "system.setup.ready": ready.filter((each) => each !== uuid),
    ...(!isSeated && freeSeat(setting, context)),
  };
  return { update, effects: [effect], result: uuid };
}

/** History earns its Influence here, once. A replacement keeps the old PC's instead (A5). */
function finishCharacter(setting: Setting, actor: string, { sender, world }: Context): Decision {
  const { creating } = setting.system.setup;
  const pc = world.get(actor) as Stored<PcData> | undefined;
  if (!pc || !creating.includes(actor)) throw new Refusal("Setup.Refusal.Gone");
  if (!sender.owns(actor)) throw new Refusal("Table.Refusal.NotYours", { name: pc.name });
  const character = characterOf(pc);
  checkComplete(character, needsFocus(setting));
  const influence = pc.system.replaces ? 0 : historyInfluence(character.answers);
  return {
    update: { "system.setup.creating": creating.filter((each) => each !== actor) },
    effects: [{ kind: "charge", actor, influence }],
    result: actor,
  };
}

export function cast(
  setting: Setting,
  command: CastingCommand,
  context: Context,
  library: Library,
): Decision | Promise<Decision> {
  const { setup, table } = setting.system;
  if (setup.stage === "worksheet" || setup.stage === "building") throw new Refusal("Setup.Refusal.NotYet");
  switch (command.type) {
    case "newCharacter":
      return newCharacter(setting, context, library);
    case "claim":
      return claim(setting, command.id, context, library);
    case "finishCharacter":
      return finishCharacter(setting, command.actor, context);
    case "focus": {
      if (setup.stage === "done" && !context.sender.isGM) throw new Refusal("Table.Refusal.GMOnly");
      const lines = table.agenda.lines.map((line) => ({ ...line, focus: line.faction === command.faction }));
      if (!lines.some(({ focus }) => focus)) throw new Refusal("Table.Refusal.NoSuchFaction");
      return { update: { "system.table.agenda.lines": lines } };
    }
    case "catalyst":
      if (!context.sender.isGM) throw new Refusal("Table.Refusal.GMOnly");
      return { update: { "system.setup.catalyst": tidy(command.text) } };
  }
}
