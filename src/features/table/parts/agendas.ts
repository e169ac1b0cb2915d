/** Advancing, the Agenda card, and the form for a tie. */
import { t } from "../../../foundry/i18n";
import { episodesOf } from "../../../campaign/records/journal";
import { looksAfter } from "../../../campaign/people/people";
import { pickLine } from "../../../rules/chronicle/passages";
import { itemsOf } from "../../../referee/world";
import { claimerOf, nextToAdvance } from "../../../rules/table/advancing";
import { agendaLines, cardIsDue, tieBetween } from "../../../rules/table/agendas";
import { IN_PLAY, succeeded, type AdvancingPick, type AgendaLine } from "../../../rules/table/state";
import { TYPED, ICON, PRIMARY, SMALL, type CommandButton } from "../../../ui/forms/command";
import { ideaFor, type IdeaContext } from "../../../campaign/ideas/actions";
import { recapOf, type Recap } from "../../../campaign/records/recap";
import type { TableViewer } from "../../../campaign/table/viewer";
import { draftButtons } from "../../prep";
import type { WindowState } from "../state";

/** An Agenda with what has become of it. `label` is blank while nothing has. */
interface Result {
  text: string;
  succeeded: boolean;
  label: string;
}

interface Vignette {
  text: string;
  /** The UUID of the record's page, and the path of the line in it. */
  page: string;
  line: string;
  mayWrite: boolean;
}

interface LineContext extends AgendaLine {
  img?: string;
  mayWrite: boolean;
  nextClaimer?: string;
  /** What became of this Faction's last Agenda. */
  outcome?: Result;
  vignette?: Vignette;
  result: Result;
  /** The GM's buttons for an Agenda that was won or foiled in play. */
  marks: CommandButton[];
  block: CommandButton | false;
  claim: CommandButton | false;
  samples: CommandButton[];
  /** What the GM has prepared for a blank line. */
  draft?: CommandButton;
  idea: IdeaContext;
}

export interface AgendaContext {
  title: string;
  lines: LineContext[];
  useDrafts?: CommandButton;
}

export interface AdvancingContext {
  recap?: Recap;
  agenda: AgendaContext;
  /** `asksWhy` lets the one who picked tell how and why, while the next player picks (E12). */
  picks: (AdvancingPick & { line: string; asksWhy: boolean; undo: CommandButton | false })[];
}

export interface TieDrawerContext {
  factions: { id: string; name: string }[];
  from: string;
  to: string;
  /** The tie that this one would replace. */
  existing?: string;
  save: CommandButton;
}

/** The PC whose pick this user can make now. */
function pickerOf({ situation, sender }: TableViewer): string | undefined {
  const next = nextToAdvance(situation);
  return next && sender.owns(next.actor) ? next.actor : undefined;
}

function resultOf(line: AgendaLine, otherwise = ""): Result {
  const inPlay = line.inPlay ? t(`Table.InPlay.${line.inPlay}`) : otherwise;
  const label = line.blocker ? t("Table.BlockedBy", { name: line.blocker.name }) : inPlay;
  return { text: line.text, succeeded: succeeded(line), label };
}

/** They are offered on the card that is played or settled, and not while the new one is being written (E3). */
function marksOf(
  viewer: TableViewer,
  { faction, text, blocker, inPlay }: AgendaLine,
  name: string,
): CommandButton[] {
  const isBeingWritten = ["setup", "advancing"].includes(viewer.table.phase) && !cardIsDue(viewer.situation);
  if (!viewer.sender.isGM || !text || blocker || isBeingWritten) return [];
  return IN_PLAY.map((mark) => {
    const [label, pressed] = [t(`Table.InPlay.${mark}`), mark === inPlay];
    const more = { ...SMALL, pressed, key: `${mark},${faction}`, spoken: `${label}: ${name}` };
    return viewer.button({ type: "markAgenda", faction, inPlay: pressed ? undefined : mark }, label, more);
  });
}

/** Once a card is settled, the GM tells how each Agenda succeeded (E3). What she notes goes to the card's record. */
function vignetteOf({ table, setting, sender }: TableViewer, faction: string): Vignette | undefined {
  const card = episodesOf(setting.uuid)
    .find(({ number }) => number === table.settledAgenda?.episode)
    ?.pages.findLast((page) => page.kind === "agenda");
  const index = card?.lines.findIndex((line) => line.faction === faction) ?? -1;
  const line = card?.lines[index];
  if (!card || !line || !succeeded(line)) return undefined;
  return {
    text: line.vignette ?? "",
    page: card.uuid,
    line: `lines.${index}.vignette`,
    mayWrite: sender.isGM,
  };
}

function lineOf(viewer: TableViewer, line: AgendaLine, draft?: CommandButton): LineContext[] {
  const { situation, table, sender, setting } = viewer;
  const { faction } = line;
  const item = itemsOf(setting, "faction").find(({ _id }) => _id === faction);
  if (item?.system.hidden) return [];
  const name = item?.name ?? t("Common.Deleted", { name: line.name });
  const actor = pickerOf(viewer);
  const pick = (type: "block" | "claimAgenda", label: string): CommandButton | false =>
    actor !== undefined &&
    viewer.button({ type, actor, faction }, label, { ...SMALL, spoken: `${label}: ${name}` });
  const isSettled = !cardIsDue(situation);
  const samples = sender.isGM && isSettled ? (item?.system.agendas ?? []) : [];
  const confirm = line.text ? t("Table.ReplaceAgenda", { text: line.text }) : undefined;
  const claimer = claimerOf(situation, faction);
  const outcomes = isSettled && table.phase === "advancing" ? table.settledAgenda?.lines : undefined;
  const last = outcomes?.find((settled) => settled.faction === faction);
  return [
    {
      ...line,
      name,
      img: item?.img,
      mayWrite: isSettled && (sender.isGM || sender.owns(line.claimer?.actor ?? "")),
      idea: ideaFor("agenda", faction),
      nextClaimer: claimer?.name,
      outcome: last && resultOf(last, t("Summary.Succeeded")),
      vignette: last && vignetteOf(viewer, faction),
      result: resultOf(line),
      marks: marksOf(viewer, line, name),
      block: line.text !== "" && !line.blocker && !line.inPlay && pick("block", t("Table.Block")),
      claim: Boolean(item) && !claimer && pick("claimAgenda", t("Table.ClaimNext")),
      draft,
      samples: samples
        .filter((text) => text && text !== line.text)
        .map((text) =>
          viewer.button({ type: "writeAgenda", faction, text }, text, { look: "sp-sample", confirm }),
        ),
    },
  ];
}

export function agendaCard(viewer: TableViewer): AgendaContext {
  const drafts = draftButtons(viewer);
  return {
    title: t("Summary.AgendaCard", { episode: viewer.table.agenda.episode }),
    lines: agendaLines(viewer.situation).flatMap((line) =>
      lineOf(viewer, line, drafts.each.get(line.faction)),
    ),
    useDrafts: drafts.all,
  };
}

export function advancingOf(viewer: TableViewer): AdvancingContext {
  const { situation, table, setting } = viewer;
  const isFresh = cardIsDue(situation) && table.advancing.order.length === 0;
  return {
    recap: isFresh ? recapOf(t, episodesOf(setting.uuid, "everyone"), table.episode) : undefined,
    agenda: agendaCard(viewer),
    picks: table.advancing.picks.map((pick) => ({
      ...pick,
      line: pickLine(t, pick),
      undo: viewer.forGM({ type: "unpick", actor: pick.actor }, t("Table.Unpick", { name: pick.name }), {
        ...ICON,
        icon: "undo",
      }),
      asksWhy: ["block", "tie"].includes(pick.kind) && looksAfter(pick.actor),
    })),
  };
}

/** There is none once this user's pick is made. */
export function tieDrawer(viewer: TableViewer, state: WindowState): TieDrawerContext | undefined {
  const { factions } = viewer.situation;
  const actor = pickerOf(viewer);
  const faction = (id: string, place: number): string | undefined =>
    (factions.find((each) => each.id === id) ?? factions[place])?.id;
  const [from, to] = [faction(state.from, 0), faction(state.to, 1)];
  if (!actor || !from || !to) return undefined;
  const tie = tieBetween(viewer.situation, { from, to });
  const command = { type: "tie", actor, from, to, text: TYPED, mutual: false } as const;
  return {
    factions,
    from,
    to,
    existing: tie && t("Consequence.TieReplaced", { from: tie.fromName, to: tie.toName, text: tie.text }),
    save: viewer.button(command, t(tie ? "Table.ReplaceTie" : "Tie.Save"), PRIMARY),
  };
}
