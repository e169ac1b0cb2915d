/** What a card stores as its `content`. Spark draws over it; a chat export, or a search of the log, reads it. */
import { scoreOf } from "../../rules/conflict/score";
import {
  nameOf,
  rewordedOf,
  sideOf,
  wordsOf,
  type Conflict,
  type Side,
  type Amount,
  type Cost,
} from "../../rules/conflict/state";
import { inertHtml } from "../../util/html";
import type { Translate } from "../../util/text";
import { ATTRIBUTES } from "../../rules/person";

function marked(t: Translate, conflict: Conflict, actor: string, declarations: string[]): string[] {
  const reworded = rewordedOf(conflict, actor);
  return declarations.map((words, index) =>
    reworded.includes(index) ? `${words} (${t("Conflict.Reworded")})` : words || t("Room.SaidAloud"),
  );
}

function sideLines(t: Translate, conflict: Conflict, side: Side): string[] {
  const name = nameOf(side);
  const score = scoreOf(side);
  return [
    ...marked(t, conflict, side.actor, wordsOf(side)).map((words) =>
      t("Conflict.Content.Declares", { name, words }),
    ),
    ...side.supporters.map((each) => t("Conflict.Content.Supports", { supporter: each.name, name })),
    ...(score === null ? [] : [t("Conflict.Content.Scores", { name, score })]),
  ];
}

function outcomeLines(t: Translate, conflict: Conflict): string[] {
  const winner = sideOf(conflict, conflict.winner);
  const won = winner ? t("Conflict.Status.Won", { name: nameOf(winner) }) : t("Conflict.Status.NoWinner");
  if (conflict.phase !== "settled") return winner ? [won] : [t("Conflict.Content.Open")];
  return [won, ...costLines(t, conflict.costs, (parts) => parts.join(", "))];
}

function linesOf(t: Translate, conflict: Conflict): string[] {
  if (conflict.phase === "cancelled") {
    return [t(conflict.undone ? "Conflict.Status.Undone" : "Conflict.Status.Cancelled")];
  }
  return [
    ...conflict.sides.flatMap((side) => sideLines(t, conflict, side)),
    ...conflict.beaten.map(({ actor, name, declarations }) =>
      [t("Conflict.Beaten", { name }), ...marked(t, conflict, actor, declarations)].join(" "),
    ),
    ...outcomeLines(t, conflict),
    ...conflict.retired.map(({ name }) => t("Conflict.Retired", { name })),
    ...conflict.takenOut.map(({ name }) => t("Conflict.TakenOut", { name })),
  ];
}

export function contentOf(t: Translate, conflict: Conflict): string {
  return linesOf(t, conflict)
    .map((line) => `<div>${inertHtml(line)}</div>`)
    .join("\n");
}

/** "1 Influence", "2 Heart Harm" */
function partsOf(t: Translate, { influence, harm }: Amount): string[] {
  const harms = ATTRIBUTES.filter((key) => harm[key] > 0).map((key) =>
    t("Conflict.HarmTo", { count: harm[key], attribute: t(`Attribute.${key}`) }),
  );
  return influence > 0 ? [t("Common.Influence", { count: influence }), ...harms] : harms;
}

/** What a settled Conflict cost, a sentence for each who paid. */
export function costLines(t: Translate, costs: Cost[], listed: (parts: string[]) => string): string[] {
  if (costs.length === 0) return [t("Conflict.Free")];
  return costs.map((cost) => t("Conflict.Paid", { name: cost.name, cost: listed(partsOf(t, cost)) }));
}
