/** The Faces and Major NPCs: those on stage, and the drawer from which others come on. */
import { systemOf } from "../../../data/system";
import { campaignActors } from "../../../foundry/campaign";
import { listed, t } from "../../../foundry/i18n";
import { maySee } from "../../../foundry/visibility";
import { actorAt } from "../../../foundry/lookup";
import { factionsInPlay } from "../../../referee/world";
import { openParts } from "../../../rules/table/framing";
import type { Npc, Participant } from "../../../rules/table/move";
import { attendingPcs } from "../../../rules/table/people";
import { mayPlayNpcs, onStage } from "../../../rules/table/stage";
import { TYPED, ICON, PRIMARY, SMALL, type CommandButton } from "../../../ui/forms/command";
import { ideaFor, type IdeaContext } from "../../../campaign/ideas/actions";
import type { TableViewer } from "../../../campaign/table/viewer";
import { isYetToBeMade, portraitOf } from "../../../campaign/table/waiting";
import { called, playsAs } from "../../../campaign/people/people";
import { secretFor } from "../secret";
import type { WindowState } from "../state";
import { matches } from "../../../util/text";
import { plainText } from "../../../util/html";

/** The drawer lists this many, and a search finds the rest. */
const LISTED = 12;

interface Figure {
  actor: string;
  name: string;
  img: string;
  /** Their pronouns, and the Faction of a Face. */
  about: string[];
  /** Who they are: the first sentence of their description. */
  line: string;
  play: CommandButton | false;
}

export interface CastContext {
  figures: (Figure & { speaker: string; exit: CommandButton | false; hasSecret: boolean })[];
  /** The label of the drawer's button, for those who can do something there. */
  invitation: string | false;
}

export interface CastDrawerContext {
  hint: string | false;
  search: string;
  hasSearch: boolean;
  npcs: (Figure & { toggle: CommandButton | false })[];
  more: string | false;
  create: CommandButton | false;
  portrait: string;
  idea: IdeaContext;
}

/** The PC through whom this user may play a Major NPC in this scene (C7). The GM needs none. */
export function npcPlayerOf({ situation, table }: TableViewer): Participant | false {
  // Until every part is picked, nobody knows that they frame none.
  if (table.phase === "framing" && openParts(situation).length > 0) return false;
  const mayPlay = (pc: Participant): boolean => playsAs(pc.actor) && mayPlayNpcs(situation, pc.actor);
  return attendingPcs(situation).find(mayPlay) ?? false;
}

function playButton(viewer: TableViewer, { actor: npc, name, isFace }: Npc): CommandButton | false {
  const player = !isFace && ["framing", "collaborating"].includes(viewer.table.phase) && npcPlayerOf(viewer);
  if (!player) return false;
  const { actor } = player;
  const pressed = viewer.table.scene.cast.some((role) => role.npc === npc && role.actor === actor);
  const label = t("Table.Cast.Play");
  const options = { ...SMALL, pressed, spoken: `${label}: ${name}` };
  return viewer.button({ type: "playNpc", actor, npc, playing: !pressed }, label, options);
}

function firstSentence(html: string): string {
  const [first] = new Intl.Segmenter(game.i18n.lang, { granularity: "sentence" }).segment(plainText(html));
  return first?.segment.trim() ?? "";
}

function figureOf(viewer: TableViewer, npc: Npc): Figure {
  const { actor, name } = npc;
  const faction = factionsInPlay(viewer.setting).find(({ system }) => system.face === actor);
  const { pronouns = "", description = "" } = systemOf(actorAt(actor), "face", "majorNpc") ?? {};
  const about = [npc.isHidden ? t("Sheet.Hidden") : "", faction?.name ?? "", pronouns].filter(Boolean);
  return {
    actor,
    name,
    img: portraitOf(actor),
    about,
    line: firstSentence(description),
    play: playButton(viewer, npc),
  };
}

const mayMove = (viewer: TableViewer, { isFace }: Npc): boolean =>
  isFace ? viewer.sender.isGM : viewer.isHere;

export function castOf(viewer: TableViewer): CastContext {
  const { situation, table } = viewer;
  const figures = onStage(situation)
    .filter(({ actor }) => maySee(actorAt(actor)) || isYetToBeMade(actor))
    .map((npc) => {
      const players = table.scene.cast.filter((role) => role.npc === npc.actor);
      const names = (players.length > 0 ? players : [situation.setting]).map(called);
      const label = t("Table.Cast.Exit", { name: npc.name });
      return {
        ...figureOf(viewer, npc),
        speaker: t("Conflict.PlayedBy", { name: listed(names) }),
        hasSecret: secretFor(viewer, npc.actor) !== undefined,
        exit:
          mayMove(viewer, npc) &&
          viewer.button({ type: "exit", npc: npc.actor }, label, { ...ICON, icon: "close" }),
      };
    });
  const invitation = npcPlayerOf(viewer) ? t("Table.Cast.PlayOne") : viewer.isHere && t("Table.Cast.BringOn");
  return { figures, invitation };
}

function hintOf(viewer: TableViewer): string | false {
  if (viewer.sender.isGM) return t("Table.Cast.DropHint");
  if (npcPlayerOf(viewer)) return t("Table.Cast.Offer");
  return (
    viewer.own !== undefined && !mayPlayNpcs(viewer.situation, viewer.own.actor) && t("Table.Cast.Framed")
  );
}

function listedNpc(viewer: TableViewer, npc: Npc): CastDrawerContext["npcs"][number] {
  const pressed = onStage(viewer.situation).some(({ actor }) => actor === npc.actor);
  const label = t("Table.Cast.OnStage");
  const options = { ...SMALL, pressed, key: "stage", spoken: `${label}: ${npc.name}` };
  const command = { type: pressed ? "exit" : "enter", npc: npc.actor } as const;
  return { ...figureOf(viewer, npc), toggle: mayMove(viewer, npc) && viewer.button(command, label, options) };
}

export function castDrawer(viewer: TableViewer, { search, portrait }: WindowState): CastDrawerContext {
  const types = viewer.sender.isGM ? ["majorNpc", "face"] : ["majorNpc"];
  const known = campaignActors().filter((actor) => types.includes(actor.type) && maySee(actor));
  const found = known
    .filter(({ name }) => matches(name, search))
    .sort((a, b) => a.name.localeCompare(b.name));
  const npcs = found.slice(0, LISTED).flatMap(({ uuid }) => viewer.situation.npc(uuid) ?? []);
  const create = {
    type: "nameNpc",
    name: TYPED,
    strength: TYPED,
    img: portrait,
    enter: true,
  } as const;
  return {
    hint: hintOf(viewer),
    search,
    hasSearch: known.length > LISTED || search !== "",
    npcs: npcs.map((npc) => listedNpc(viewer, npc)),
    more: found.length > LISTED && t("Table.Cast.More", { count: found.length - LISTED }),
    create: viewer.isHere && viewer.button(create, t("Table.Cast.Name"), { ...PRIMARY, key: "nameNpc" }),
    portrait,
    idea: ideaFor("npc"),
  };
}
