import { listed, t } from "../../foundry/i18n";
import { isSharedScreen, looksAfter, playsAs, playsHere } from "../../campaign/people/people";
import { playStyle } from "../../foundry/settings";
import { due } from "../../rules/conflict/escrow";
import { awaited } from "../../rules/conflict/flow";
import { hasSpoken, nameOf, sideOf, standingBidOf, unopposed } from "../../rules/conflict/state";
import type { Named } from "../../rules/person";
import type { Status } from "../../ui/viewer";
import type { ConflictViewer } from "./viewer";

/** People by name. The Setting is "the GM", or just "GM" when she is spoken to. */
function namesOf(
  { situation }: ConflictViewer,
  people: (Named & { npcName?: string })[],
  tone = "waiting",
): string {
  const gm = t(tone === "yours" ? "Table.GM" : "Table.TheGM");
  return listed(
    people.map(
      ({ actor, name, npcName = "" }) => npcName || (situation.person(actor)?.isSetting ? gm : name),
    ),
  );
}

function mayJoinIn({ conflict, people }: ConflictViewer): boolean {
  return people.some(({ actor, takenOut, departed }) => {
    return playsAs(actor) && !takenOut && !departed && !hasSpoken(conflict, actor);
  });
}

/** Whether the others have all had their say, and nobody declared against the one declaration. */
export function isUncontested(viewer: ConflictViewer): boolean {
  const side = unopposed(viewer.conflict);
  if (!side) return false;
  return side.supporters.length + viewer.conflict.outside.length > 0 && viewer.undecided.length === 0;
}

/** Who has yet to have their say, and who stays out. It tells those who declared when to roll (C17). */
export function headCountOf(viewer: ConflictViewer): string | undefined {
  const { phase, sides, outside } = viewer.conflict;
  if (phase !== "declaring" || sides.length === 0) return undefined;
  const names = (people: Named[]): string => namesOf(viewer, people);
  const { undecided } = viewer;
  if (playStyle() === "room" && undecided.length === 0) return undefined;
  const waiting =
    undecided.length > 0
      ? t("Conflict.Say.Undecided", { names: names(undecided) })
      : t("Conflict.Say.Everyone");
  return outside.length > 0 ? `${t("Conflict.Say.Outside", { names: names(outside) })} ${waiting}` : waiting;
}

/** Tells whoever would roll first who has yet to have their say, since that die fixes every side (C1). */
export function firstDieWarning(viewer: ConflictViewer, roller: string): string | undefined {
  const { round, sides } = viewer.conflict;
  if (!viewer.isBeforeDice || sides.length < 2) return undefined;
  // In an escalation, a rival may still add a declaration.
  const rivals = sides.filter(
    ({ actor, declarations }) => actor !== roller && declarations.every((each) => each.round < round),
  );
  const silent = [...rivals, ...viewer.undecided];
  return silent.length > 0 ? t("Conflict.Say.FirstDie", { names: namesOf(viewer, silent) }) : undefined;
}

function declaring(viewer: ConflictViewer): Status {
  if (isUncontested(viewer)) {
    return { tone: viewer.sender.isGM ? "yours" : "waiting", text: t("Conflict.Status.Unopposed") };
  }
  if (isSharedScreen()) {
    const key = viewer.conflict.sides.length === 0 ? "First" : "Second";
    return { tone: "yours", text: t(`Room.Status.${key}`) };
  }
  const tone = mayJoinIn(viewer) ? "yours" : "waiting";
  if (viewer.conflict.sides.length === 0) return { tone, text: t(`Conflict.Status.First.${tone}`) };
  return { tone, text: t(`Conflict.Status.Second.${tone}`) };
}

/** Whether the next thing is a roll, and no GM is there to make it. */
function awaitsReferee({ situation }: ConflictViewer): boolean {
  const sides = awaited(situation);
  return (
    !game.users.activeGM && sides.length > 0 && sides.every(({ face, level }) => face === null && level > 0)
  );
}

/** The UUIDs of those for whom the open Conflict waits. The Setting stands for the GM. */
export function moversOf(viewer: ConflictViewer): string[] {
  const { conflict, situation, sheets } = viewer;
  const undecided = conflict.phase === "declaring" ? viewer.undecided : [];
  const sides = awaited(situation);
  const gm = sheets.setting()?.uuid ?? [];
  const next = awaitsReferee(viewer) ? gm : sides.map(({ actor }) => actor);
  const movers = [undecided.map(({ actor }) => actor), next].flat();
  return movers.length > 0 ? [...new Set(movers)] : [gm].flat();
}

/** Whose move it is. */
export function statusOf(viewer: ConflictViewer): Status {
  const { conflict, situation } = viewer;
  const { phase } = conflict;
  if (phase === "cancelled") {
    return {
      tone: "waiting",
      text: t(conflict.undone ? "Conflict.Status.Undone" : "Conflict.Status.Cancelled"),
    };
  }
  if (phase === "settled") {
    const winner = sideOf(conflict, conflict.winner);
    const text = winner ? t("Conflict.Status.Won", { name: nameOf(winner) }) : t("Conflict.Status.NoWinner");
    return { tone: "done", text };
  }
  const waitingFor = awaited(situation);
  if (waitingFor.length === 0 && phase === "declaring") return declaring(viewer);
  if (waitingFor.length === 0) return { tone: "waiting", text: t("Conflict.Status.WaitingForGM") };

  if (awaitsReferee(viewer)) {
    return phase === "declaring" && mayJoinIn(viewer)
      ? {
          tone: "yours",
          text: t(conflict.round === 1 ? "Conflict.Status.Second.yours" : "Standing.MaySupport"),
        }
      : { tone: "waiting", text: t("Standing.DiceWait") };
  }
  // Someone who left a standing bid and went has asked the GM to roll for them.
  const mine = waitingFor.filter(({ actor }) =>
    (standingBidOf(conflict, actor) ? looksAfter : playsHere)(actor),
  );
  if (mine.length === 0 && phase === "declaring" && conflict.round === 1 && mayJoinIn(viewer)) {
    return { tone: "yours", text: t("Conflict.Status.StillOpen", { names: namesOf(viewer, waitingFor) }) };
  }
  const tone = mine.length > 0 ? "yours" : "waiting";
  const named = mine.length > 0 ? mine : waitingFor;
  const dieless = named.filter(({ face, level }) => face === null && level === 0);
  if (dieless.length > 0 && phase !== "paying") {
    return { tone, text: t(`Conflict.Status.Filled.${tone}`, { names: namesOf(viewer, dieless, tone) }) };
  }
  const names = namesOf(viewer, named, tone);
  const step = phase === "declaring" && viewer.undecided.length === 0 ? "rolling" : phase;
  return { tone, text: t(`Conflict.Status.${step}.${tone}`, { names, due: due(situation) }) };
}
