import { listed, t } from "../../../foundry/i18n";
import { looksAfter } from "../../../campaign/people/people";
import { costLines } from "../../../referee/conflict/content";
import type { Conflict } from "../../../rules/conflict/state";
import type { CommandButton } from "../../../ui/forms/command";
import type { ConflictViewer } from "../viewer";

export interface TakenOut {
  actor: string;
  text: string;
  retire?: CommandButton;
}

/** For `conflict/outcome.hbs`: what a settled Conflict cost, and who is out. */
export interface OutcomeContext {
  costs: string[];
  retired: string[];
  takenOut: TakenOut[];
}

function takenOutOf(viewer: ConflictViewer, { actor, name, byHarm }: Conflict["takenOut"][number]): TakenOut {
  const { situation } = viewer;
  const person = situation.person(actor);
  // Nobody retires against their will, so the GM chooses only for a player who is away (A3).
  const mayChoose = looksAfter(actor);
  const mayRetire =
    byHarm && mayChoose && !situation.sceneClosed && person && !person.isSetting && !person.retired;
  const more = { look: "is-small is-danger", confirm: t("Conflict.RetireQuestion", { name }) };
  return {
    actor,
    text: t("Conflict.TakenOut", { name }),
    retire: mayRetire ? viewer.button({ type: "retire", actor }, t("Conflict.Retire"), more) : undefined,
  };
}

export function outcomeOf(viewer: ConflictViewer): OutcomeContext | undefined {
  const { phase, costs, retired, takenOut } = viewer.conflict;
  if (phase !== "settled" && takenOut.length === 0) return undefined;
  return {
    costs: phase === "settled" ? costLines(t, costs, listed) : [],
    retired: retired.map(({ name }) => t("Conflict.Retired", { name })),
    takenOut: takenOut.map((each) => takenOutOf(viewer, each)),
  };
}
