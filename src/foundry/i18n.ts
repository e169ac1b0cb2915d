import type { RefusalData } from "../rules/refusal";

/** Translates a key into plain text, not HTML. One with no prefix in capitals is under `SPARK.`. */
export function t(key: string, data?: RefusalData): string {
  const whole = /^[A-Z]{3,}\./.test(key) ? key : `SPARK.${key}`;
  if (!data) return game.i18n.localize(whole);
  return game.i18n.format(whole, Object.fromEntries(Object.entries(data).map(([k, v]) => [k, String(v)])));
}

/** "Ando, Gisaku and Shimura", in the user's language. */
export function listed(names: readonly string[]): string {
  return new Intl.ListFormat(game.i18n.lang, { type: "conjunction" }).format(names);
}

/** "+2" or "−1". */
export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(value)}`;
}

/** "d8+3", in the user's language. */
export function throwName(die: number, bonus = 0): string {
  return t("Ui.Die", { faces: die }) + (bonus ? signed(bonus) : "");
}
