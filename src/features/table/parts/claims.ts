/** In Closing, a Belief can be claimed as confirmed or refuted, and a claim objected to. */
import { called } from "../../../campaign/people/people";
import { listed, t } from "../../../foundry/i18n";
import { findClaim } from "../../../rules/table/claims";
import type { Belief, Participant } from "../../../rules/table/move";
import { sharesClosing } from "../../../rules/table/people";
import { VERDICTS, type Claim } from "../../../rules/table/state";
import { QUIET, SMALL, type CommandButton } from "../../../ui/forms/command";
import type { TableViewer } from "../../../campaign/table/viewer";

export interface ClaimContext {
  isClaimed: boolean;
  isWaiting: boolean;
  /** Says what became of a claim, unless a pressed button says so already. */
  chip?: { text: string; tone: "good" | "harm" };
  buttons: CommandButton[];
}

/** Pressing the chosen verdict again takes the claim back. */
function verdicts(
  viewer: TableViewer,
  actor: string,
  { id: belief, wording }: Belief,
  claim?: Claim,
): CommandButton[] {
  return VERDICTS.map((how) => {
    const label = t(`Table.Verdict.${how}`);
    const pressed = claim?.how === how;
    const options = { ...SMALL, pressed, key: how, spoken: `${label}: ${wording}` };
    return viewer.button(
      pressed ? { type: "unclaim", actor, belief } : { type: "claim", actor, belief, how },
      label,
      options,
    );
  });
}

function objection(viewer: TableViewer, { actor, belief, wording, objectors }: Claim): CommandButton[] {
  const mine = objectors.find((objector) => viewer.sender.owns(objector.actor));
  const by = mine?.actor ?? viewer.own?.actor;
  if (!by || (!mine && by === actor)) return [];
  const label = t(mine ? "Table.Allow" : "Table.Object");
  const options = { ...(mine ? SMALL : QUIET), key: "object", spoken: `${label}: ${wording}` };
  return [viewer.button({ type: mine ? "allow" : "object", actor, belief, by }, label, options)];
}

function chipOf(viewer: TableViewer, { objectors, how }: Claim, hasVerdicts: boolean): ClaimContext["chip"] {
  const names = listed(objectors.map(called));
  if (names) return { text: t("Table.Objection", { names }), tone: "harm" };
  if (how && hasVerdicts) return undefined;
  return { text: how ? t(`Table.Verdict.${how}`) : t("Table.Claimed"), tone: "good" };
}

/** `actsFor` is whether this user claims for that person. A claim stays in view if its maker leaves. */
export function claimOf(
  viewer: TableViewer,
  { actor }: Participant,
  belief: Belief,
  actsFor: boolean,
): ClaimContext {
  const claim = findClaim(viewer.situation, { actor, belief: belief.id });
  const mayClaim = actsFor && belief.token && (sharesClosing(viewer.situation, actor) || claim !== undefined);
  return {
    isClaimed: claim?.objectors.length === 0,
    isWaiting: viewer.isWaiting((table) =>
      findClaim({ ...viewer.situation, table }, { actor, belief: belief.id }),
    ),
    chip: claim && chipOf(viewer, claim, mayClaim),
    buttons: [
      ...(mayClaim ? verdicts(viewer, actor, belief, claim) : []),
      ...(claim ? objection(viewer, claim) : []),
    ],
  };
}
