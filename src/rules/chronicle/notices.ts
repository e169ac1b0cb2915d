/** What the Table tells the chat, as blocks of words. Most of it is a part of a record's passage. */
import type { Translate } from "../../util/text";
import { named } from "../person";
import type { Notice } from "../table/move";
import type { OrderRoll, Payout } from "../table/state";
import { block, type Passage, type Topic } from "./blocks";
import { framingBlocks, passageOf } from "./passages";

/** The chat has shown the rest of a scene already. */
const AT_CLOSING: Topic[] = ["question", "answer", "claims", "unpaid", "refreshed", "retired"];

/** What a Closing gives one person, each gain with the name of its icon. */
export function gainsOf(
  t: Translate,
  { influence, healed, wasTakenOut }: Payout,
): { icon: string; text: string }[] {
  const gains = [];
  if (influence) gains.push({ icon: "influence", text: t("Summary.Gain.Influence", { count: influence }) });
  if (healed)
    gains.push({ icon: healed, text: t("Summary.Gain.Heal", { attribute: t(`Attribute.${healed}`) }) });
  if (wasTakenOut) gains.push({ icon: "check", text: t("Summary.Gain.Back") });
  return gains;
}

/** The same as a sentence, or blank. */
export function payoutLine(t: Translate, payout: Payout): string {
  const gains = gainsOf(t, payout)
    .map(({ text }) => text)
    .join(", ");
  return gains && t("Summary.Gains", { name: payout.name, gains });
}

function rollLine(t: Translate, { name, die, faces: [face = 0, ...again] }: OrderRoll): string {
  if (die === 0) return t("Summary.NoDie", { name });
  if (again.length === 0) return t("Notice.Rolls", { name, die, face });
  return t("Notice.RollsAgain", { name, die, face, again: again.join(", ") });
}

export function passageOfNotice(t: Translate, notice: Notice): Passage {
  switch (notice.kind) {
    case "rolled": {
      const rows = notice.order.map((roll) => ({ who: named(roll), text: rollLine(t, roll) }));
      return {
        title: t(`Table.Phase.${notice.phase}`),
        blocks: block("order", "list", t("Summary.Order"), rows),
      };
    }
    case "framed": {
      const { number, picture } = notice.scene;
      return { title: t("Summary.Scene", { number }), picture, blocks: framingBlocks(t, notice.scene) };
    }
    case "closed": {
      const told = passageOf(t, notice.record).blocks.filter(({ topic }) => AT_CLOSING.includes(topic));
      const gains = notice.payouts.map((payout) => ({ who: named(payout), text: payoutLine(t, payout) }));
      return {
        title: t("Summary.SceneEnds", { number: notice.record.number }),
        blocks: [...told, ...block("gains", "list", t("Summary.Payout"), gains)],
      };
    }
    case "advanced":
      return passageOf(t, { kind: "agenda", ...notice.card, picks: notice.picks });
    case "changed":
      return passageOf(t, notice.record);
  }
}
