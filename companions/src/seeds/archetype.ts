/** An Archetype's effects and its ways to gain Fate, as the sheet shows them. */
import type { CommandButton } from "../../../src/ui/forms/command";
import { optionsOf, type Option, type Screen } from "../shared/screen";
import { t } from "../shared/spark";
import { effectsOf } from "./rules/archetypes";
import { CURRENCIES, KINDS, type Rebel } from "./rules/state";

export interface EffectRow {
  id: string;
  path: string;
  text: string;
  cost: number;
  price: string;
  currencies: Option[];
  uses: CommandButton[];
}

export function effectRows(screen: Screen<Rebel>): EffectRow[] {
  const { state: rebel } = screen;
  return screen.rows("effects", effectsOf(rebel)).map(({ id, path, entry }, index) => {
    const { number, cost, paidIn } = entry;
    const text = entry.text || (number ? t(`Seeds.Effects.${rebel.archetype}.${number}`) : "");
    const priceIn = (currency: string): string => `${cost} ${t(`Seeds.Currency.${currency}`)}`;
    const use = (currency: string): CommandButton => {
      const command = {
        type: "useEffect",
        index,
        words: text,
        ...(currency !== "fate" && { kind: currency }),
      };
      const spoken = `${priceIn(currency)}: ${text}`;
      return screen.button(command, priceIn(currency), { look: "is-small", spoken });
    };
    const currencies = optionsOf("Seeds.Currency", CURRENCIES, paidIn);
    const uses = (paidIn === "either" ? KINDS : [paidIn]).map(use);
    return { id, path, text, cost, price: priceIn(paidIn), currencies, uses };
  });
}

/** One on each line. */
export function waysToFate({ archetype, fateGains }: Rebel): string {
  return fateGains || t(`Seeds.Ways.${archetype}`);
}
