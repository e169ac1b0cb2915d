import { listed, signed, t } from "../../foundry/i18n";
import { world } from "../../foundry/world";
import type { ChargeEffect } from "../../referee/world";
import { ATTRIBUTES } from "../../rules/person";
import type { CommandButton } from "../../ui/forms/command";

export interface UnpaidRow {
  receipt: string;
  text: string;
  retry: CommandButton;
  skip: CommandButton;
}

/** "−1 Influence and +1 Heart Harm" */
function inWords({ influence, harm, levels }: ChargeEffect): string {
  const perAttribute = (key: string, amounts: ChargeEffect["harm"]): string[] =>
    ATTRIBUTES.flatMap((attribute) => {
      const count = amounts?.[attribute];
      return count ? t(key, { count: signed(count), attribute: t(`Attribute.${attribute}`) }) : [];
    });
  const parts = [
    ...(influence ? [t("Common.Influence", { count: signed(influence) })] : []),
    ...perAttribute("Conflict.HarmTo", harm),
    ...perAttribute("Connection.Unpaid.Level", levels),
  ];
  return parts.length > 0 ? listed(parts) : t("Connection.Unpaid.Other");
}

/** The charges that the GM has to retry or skip: whose sheet, and what is due. */
export function unpaidRows(): UnpaidRow[] {
  return world.unpaid().flatMap(({ receipt, charge }) => {
    const name = world.get(charge.actor)?.name;
    if (name === undefined) return [];
    const words = { name, due: inWords(charge) };
    const button = (type: "retry" | "skip", key: string): CommandButton => ({
      command: { type, receipt },
      key: type + receipt,
      label: t(`Connection.Unpaid.${key}`),
      spoken: t(`Connection.Unpaid.${key}For`, words),
      look: type === "retry" ? "is-small is-primary" : "is-small",
    });
    return {
      receipt,
      text: t("Connection.Unpaid.Text", words),
      retry: button("retry", "Retry"),
      skip: { ...button("skip", "Skip"), confirm: t("Connection.Unpaid.SkipQuestion", words) },
    };
  });
}
