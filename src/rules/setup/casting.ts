/** Who plays whom: how a player gets a PC once the Setting is built. */
import { Refusal } from "../refusal";
import { npcOfPc, takeOffStage } from "../table/stage";
import { checkComplete, historyInfluence } from "./character";
import { command, type CastingMove, type CastingSituation, type Pc } from "./move";
import { hasPlayer, removeSeat, ownPc, seat, placeholders, unclaimed } from "./seats";
import { MAX_PLAYERS } from "./start";

/** The group circles a focus Agenda before the first scene (S7). A later PC has none to wait for. */
export function needsFocus({ setup, table }: Pick<CastingSituation, "setup" | "table">): boolean {
  const { lines } = table.agenda;
  return setup.stage === "characters" && lines.length > 0 && !lines.some(({ focus }) => focus);
}

export function requireNoPc(move: CastingMove): void {
  // A GM may make or take any number, for others to play.
  const own = move.isGM ? undefined : ownPc(move, move.plays);
  if (own) throw new Refusal("Setup.Refusal.HasCharacter", { name: own.name });
}

export function requireOwn(move: CastingMove, pc: Pc | undefined): Pc {
  if (!pc) throw new Refusal("Setup.Refusal.Gone");
  if (!move.plays(pc.actor)) throw new Refusal("Table.Refusal.NotYours", { name: pc.name });
  return pc;
}

const without = (uuids: string[], uuid: string): string[] => uuids.filter((each) => each !== uuid);

/** In one room the GM seats a PC for someone who has no login. It stays on offer, for their phone. */
const isForTheRoom = ({ isGM, isInOneRoom }: CastingMove): boolean => isGM && isInOneRoom;

export const CASTING = {
  /** Starts a blank PC for the sender. It gets a seat when it is finished. */
  newCharacter: command({
    fields: () => ({}),
    play(move) {
      requireNoPc(move);
      const creating = move.setup.creating.filter((uuid) => move.actor(uuid));
      if (creating.length >= MAX_PLAYERS) throw new Refusal("Setup.Refusal.Players", { max: MAX_PLAYERS });
      const id = move.newId();
      move.result = `Actor.${id}`;
      move.setup.creating = [...creating, move.result];
      move.changes.push({ type: "create", id, name: move.standIn });
    },
  }),

  /** Gives the sender a PC that nobody plays, whether it is in the world yet or not. Its Major NPC gives way. */
  claim: command({
    needsReadyPcs: true,
    fields: (is) => ({ id: is.reference }),
    play(move, { id }) {
      const actor = `Actor.${id}`;
      const inWorld = move.actor(actor);
      requireNoPc(move);
      if (inWorld && !unclaimed(move).includes(actor)) {
        throw new Refusal("Setup.Refusal.Taken", { name: inWorld.name });
      }
      const pc = inWorld ?? move.readyPcs.find((each) => each.actor === actor);
      if (!pc) throw new Refusal("Setup.Refusal.Gone");
      seat(move, pc);
      move.setup.ready = without(move.setup.ready, actor);
      if (isForTheRoom(move)) move.setup.ready.push(actor);
      move.changes.push(inWorld ? { type: "own", actor } : { type: "import", id });
      const npc = npcOfPc(actor);
      if (move.actor(npc)) {
        takeOffStage(move.table, npc);
        move.changes.push({ type: "removeNpc", npc });
      }
      move.result = actor;
    },
  }),

  /** Throws away a PC that is half made. Until the first Closing, a finished one is left for anyone to take. */
  release: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const { setup, table } = move;
      const pc = requireOwn(move, move.pc(actor));
      const isSeated = table.roster.some((each) => each.actor === actor);
      if (setup.creating.includes(actor) && !pc.isReplacement) {
        setup.creating = without(setup.creating, actor);
        removeSeat(table, actor);
        move.changes.push({ type: "delete", actor });
        return;
      }
      if (table.closings > 0 || !isSeated || pc.isReplacement) {
        throw new Refusal("Setup.Refusal.InPlay", { name: pc.name });
      }
      // It goes last among the ready PCs, and so is the first to give up its seat.
      setup.ready = [...without(setup.ready, actor), actor];
      setup.introduced = without(setup.introduced, actor);
      if (isForTheRoom(move)) removeSeat(table, actor);
      move.changes.push({ type: "disown", actor });
    },
  }),

  /** A PC's history earns its Influence here, once (S7). A replacement keeps the old PC's instead (A5). */
  finishCharacter: command({
    fields: (is) => ({ actor: is.reference }),
    play(move, { actor }) {
      const { setup } = move;
      const pc = requireOwn(move, setup.creating.includes(actor) ? move.pc(actor) : undefined);
      checkComplete(pc.character, needsFocus(move));
      setup.creating = without(setup.creating, actor);
      const isTaken = move.isPlayed(actor) || pc.isReplacement;
      if (isTaken || isForTheRoom(move)) seat(move, pc);
      if (!isTaken) setup.ready.push(actor);
      const influence = pc.isReplacement ? 0 : historyInfluence(pc.character.answers);
      move.changes.push({ type: "earn", actor, influence });
      move.result = actor;
    },
  }),

  /** A ready PC whom nobody plays joins the story as a Major NPC. Safe to repeat. */
  joinAsNpc: command({
    gmOnly: true,
    needsReadyPcs: true,
    fields: (is) => ({ id: is.reference }),
    play(move, { id }) {
      const pc = move.readyPcs.find(({ actor }) => actor === `Actor.${id}`);
      if (!pc) throw new Refusal("Setup.Refusal.Gone");
      if (hasPlayer(move, pc.actor)) throw new Refusal("Setup.Refusal.Taken", { name: pc.name });
      if (placeholders(move).includes(pc.actor)) removeSeat(move.table, pc.actor);
      move.changes.push({ type: "joinAsNpc", id });
    },
  }),

  /** Circles one Faction's Agenda. Once play has started, only the GM may. */
  focus: command({
    fields: (is) => ({ faction: is.reference }),
    play({ setup, table: { agenda }, isGM }, { faction }) {
      if (setup.stage === "done" && !isGM) throw new Refusal("Table.Refusal.GMOnly");
      for (const line of agenda.lines) line.focus = line.faction === faction;
      if (!agenda.lines.some(({ focus }) => focus)) throw new Refusal("Table.Refusal.NoSuchFaction");
    },
  }),

  catalyst: command({
    gmOnly: true,
    fields: (is) => ({ text: is.text }),
    play({ setup }, { text }) {
      setup.catalyst = text;
    },
  }),
};
