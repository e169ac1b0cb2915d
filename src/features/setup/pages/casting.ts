/** Who has a character, how to get one, and whose turn it is to introduce theirs. */
import type { SettingData } from "../../../data/stored";
import { listed, t } from "../../../foundry/i18n";
import { explain } from "../../../foundry/notify";
import { isSharedScreen, playerNamesOf, playsHere } from "../../../campaign/people/people";
import { actorAt } from "../../../foundry/lookup";
import { world } from "../../../foundry/world";
import { offFor } from "../../../foundry/terms";
import { characterOf } from "../../../referee/setup/casting";
import { uuidOf, type Stored } from "../../../referee/world";
import { needsFocus } from "../../../rules/setup/casting";
import { npcIdFor } from "../../../rules/table/stage";
import { characterGaps, resumeAt } from "../../../rules/setup/character";
import { playedPcs } from "../../../rules/setup/opening";
import { hasPlayer, placeholders, unclaimed } from "../../../rules/setup/seats";
import type { CommandButton } from "../../../ui/forms/command";
import { awaitsCharacter } from "../holding";
import { isAbout, pcCard, presentPcs, visiblePc, type PcCardContext, type PcDocument } from "./pc-card";
import { catalystField, type FieldContext } from "./parts";
import type { CastingViewer } from "./viewer";

interface ChoiceContext extends PcCardContext {
  /** Whether the story was laid out without this PC, and with others who are still free. */
  isSpare: boolean;
  claim: CommandButton;
}

interface SeatContext {
  uuid: string;
  name: string;
  img?: string;
  state: string;
  isDone: boolean;
  isSpeaking: boolean;
  mayCreate: boolean;
  unseat: CommandButton | false;
}

/** A ready PC of whom the others speak, but whom nobody plays. */
interface UnplayedContext {
  name: string;
  img?: string;
  namedBy: string;
  joinAsNpc: CommandButton | false;
}

/** For `setup/casting.hbs`. */
export interface CastingContext {
  /** Whether this player has chosen or made a PC, which waits for a GM. */
  isHeld: boolean;
  choices: ChoiceContext[];
  /** The spare ones, which are folded away. */
  spares: ChoiceContext[];
  create: CommandButton | false;
  seats: SeatContext[];
  shown?: {
    card: PcCardContext;
    /** Someone who only listens to an introduction needn't read it too. */
    isBrief: boolean;
    cue: string;
    isMine: boolean;
    introduce: CommandButton | false;
    release: CommandButton | false;
  };
  unplayed: UnplayedContext[];
  focus: CommandButton[];
  catalyst: FieldContext | false;
}

/** The Agendas to circle one of. */
export function focusOf({ system: { table } }: Stored<SettingData>): CommandButton[] {
  return table.agenda.lines.map(({ faction, name, text, focus }) => ({
    command: { type: "focus", faction },
    label: text ? t("Summary.Agenda", { name, text }) : name,
    look: "sp-sample is-option",
    pressed: focus,
  }));
}

/** The ready PCs, under the UUIDs that they have once they are in the world. */
function readyPcs({ readySetting }: CastingViewer): PcDocument[] {
  return (readySetting?.readyPcs ?? []).map((pc) => ({ ...pc, uuid: uuidOf("Actor", pc._id) }));
}

function choicesOf(viewer: CastingViewer): ChoiceContext[] {
  const { situation } = viewer;
  // In one room, a phone takes over a seat that is being played from the GM's screen.
  const seated = unclaimed(situation).filter((uuid) => hasPlayer(situation, uuid));
  const cast = [...placeholders(situation), ...seated];
  const waiting = [...new Set([...cast, ...unclaimed(viewer.situation)])].flatMap(
    (uuid) => visiblePc(uuid) ?? [],
  );
  const packed = readyPcs(viewer).filter(({ uuid }) => !world.get(uuid));
  const offered = [...waiting, ...packed].filter(({ uuid }) => !(isSharedScreen() && seated.includes(uuid)));
  return offered.map((pc) => {
    const isSpare = cast.length > 0 && !cast.includes(pc.uuid);
    const look = isSpare ? "" : "is-primary";
    return {
      ...pcCard(viewer, pc),
      isSpare,
      claim: viewer.button({ type: "claim", id: pc._id }, t("Setup.Claim", { name: pc.name }), { look }),
    };
  });
}

function stateOf({ situation }: CastingViewer, pc: PcDocument): string {
  if (!situation.setup.creating.includes(pc.uuid)) {
    if (situation.isPlayed(pc.uuid)) return playerNamesOf(pc.uuid);
    return t(hasPlayer(situation, pc.uuid) ? "Room.AtTheTable" : "Setup.Unclaimed");
  }
  const [character, lacksFocus] = [characterOf(pc, offFor()), needsFocus(situation)];
  const step = resumeAt(character, lacksFocus);
  const [gap] = characterGaps(character, step, lacksFocus);
  return gap && step !== "prelude" ? explain(gap) : t("Setup.NearlyDone");
}

/** The next PC to be introduced in the opening. */
function speakerOf({ situation }: CastingViewer): string | undefined {
  const { opening, introduced } = situation.setup;
  return opening ? playedPcs(situation).find((actor) => !introduced.includes(actor)) : undefined;
}

function unseatButton(viewer: CastingViewer, { uuid: actor, name }: PcDocument): CommandButton | false {
  const command = { type: "release", actor } as const;
  const isOffered = isSharedScreen() && unclaimed(viewer.situation).includes(actor) && viewer.allows(command);
  const options = { look: "is-icon is-small", icon: "close" };
  return isOffered && viewer.button(command, t("Room.Unseat", { name }), options);
}

function seatsOf(viewer: CastingViewer): SeatContext[] {
  const { setup, table } = viewer.situation;
  const waiting = viewer.sender.isGM && !isSharedScreen() ? unclaimed(viewer.situation) : [];
  const uuids = new Set([...table.roster.map(({ actor }) => actor), ...setup.creating, ...waiting]);
  const pcs = [...uuids].flatMap((uuid) => visiblePc(uuid) ?? []).filter(({ system }) => !system.retired);
  return pcs.map((pc) => ({
    uuid: pc.uuid,
    name: pc.name,
    img: pc.img,
    state: stateOf(viewer, pc),
    isDone: setup.opening !== "" && setup.introduced.includes(pc.uuid),
    isSpeaking: pc.uuid === speakerOf(viewer),
    mayCreate: setup.creating.includes(pc.uuid) && viewer.sender.owns(pc.uuid),
    unseat: unseatButton(viewer, pc),
  }));
}

function cueFor(viewer: CastingViewer, { uuid, name }: PcDocument): string {
  const speaker = speakerOf(viewer);
  if (isSharedScreen() && playsHere(uuid)) return t("Opening.Cue.Speak", { name });
  if (uuid !== viewer.own?.actor) {
    const player = playerNamesOf(uuid);
    return t(player ? "Opening.Cue.Listen" : "Room.Listen", { name, player });
  }
  if (speaker === uuid || viewer.situation.setup.opening === "") return t("Opening.Cue.Speak", { name });
  return speaker ? t("Opening.Cue.Wait", { name: actorAt(speaker)?.name ?? "" }) : t("Opening.Cue.Done");
}

/** A player reads their own card until they have introduced it, and then that of whoever is speaking. */
function shownOf(viewer: CastingViewer): CastingContext["shown"] {
  const { own, sender, situation } = viewer;
  const { opening, introduced } = situation.setup;
  const speaker = speakerOf(viewer);
  const isOwnDue = own && !introduced.includes(own.actor);
  const pc = visiblePc((isOwnDue ? own.actor : (speaker ?? own?.actor)) ?? "");
  if (!pc) return undefined;
  const { uuid: actor, name } = pc;
  const isOwn = actor === own?.actor;
  const release = viewer.button({ type: "release", actor }, t("Setup.GiveBack", { name }), {
    look: "is-small is-quiet",
  });
  const mayIntroduce = opening !== "" && sender.owns(actor) && !introduced.includes(actor);
  return {
    card: pcCard(viewer, pc),
    isBrief: !isOwn && !sender.isGM,
    cue: cueFor(viewer, pc),
    isMine: isOwn && (speaker === actor || opening === ""),
    introduce:
      mayIntroduce &&
      viewer.button({ type: "introduce", actor }, t("Opening.Introduced", { name }), {
        look: isOwn && speaker === actor ? "is-primary is-small" : "is-small",
        icon: "check",
      }),
    release: isOwn && !release.reason && release,
  };
}

function unplayedOf(viewer: CastingViewer): UnplayedContext[] {
  const played = presentPcs(viewer).filter(({ uuid }) => hasPlayer(viewer.situation, uuid));
  return readyPcs(viewer).flatMap((pc) => {
    const tellers = played.filter(({ system }) => system.history.some((answer) => isAbout(answer, pc)));
    if (hasPlayer(viewer.situation, pc.uuid) || tellers.length === 0) return [];
    const label = t("Opening.WalkOn");
    const options = { look: "is-small", spoken: `${label}: ${pc.name}`, key: pc._id };
    const isNpc = world.get(uuidOf("Actor", npcIdFor(pc._id))) !== undefined;
    return {
      name: pc.name,
      img: pc.img,
      namedBy: t("Opening.NamedBy", { names: listed(tellers.map(({ name }) => name)) }),
      joinAsNpc: !isNpc && viewer.button({ type: "joinAsNpc", id: pc._id }, label, options),
    };
  });
}

export function casting(viewer: CastingViewer): CastingContext {
  const { setting, own, starter } = viewer;
  const { isGM } = viewer.sender;
  const { setup, table } = setting.system;
  const mayChoose = !isGM && !own;
  const choices = mayChoose || isSharedScreen() ? choicesOf(viewer) : [];
  // The focus and the Catalyst come before the players' concepts and preludes. A starter has written both.
  const isPlanning = isGM && table.closings === 0 && !(starter && setup.opening);
  const look = mayChoose && choices.length === 0 ? "is-primary is-large" : isGM ? "is-small" : "is-large";
  return {
    choices: choices.filter(({ isSpare }) => !isSpare),
    spares: choices.filter(({ isSpare }) => isSpare),
    isHeld: awaitsCharacter(setting),
    create:
      (mayChoose || isGM) &&
      viewer.button({ type: "newCharacter" }, t("Setup.Create"), { icon: "add", look }),
    seats: mayChoose && choices.length > 0 ? [] : seatsOf(viewer),
    shown: mayChoose ? undefined : shownOf(viewer),
    unplayed: isGM ? unplayedOf(viewer) : [],
    focus: isPlanning ? focusOf(setting) : [],
    catalyst: isPlanning && catalystField(setup),
  };
}
