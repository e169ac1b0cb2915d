/** What a GM is told before a table starts from an imported setting. */
import { listed, t } from "../../foundry/i18n";
import { inventionsFor, quickWorksheet, unusedOf } from "../../rules/setup/quick";
import type { SettingSource } from "../../rules/setup/source";
import { NEEDED } from "../files/pure/setting-format";

/** What it needs before a quick start, as a sentence, or blank. */
export function lacksOf(setting: Record<keyof typeof NEEDED, unknown[]>): string {
  const things = (["beliefs", "factions"] as const).flatMap((list) => {
    const count = NEEDED[list] - setting[list].length;
    return count > 0 ? t(`Notes.Count.${list}`, { count }) : [];
  });
  return things.length > 0 ? t("Notes.Lacks", { things: listed(things) }) : "";
}

/** What a quick start would make up, or leave open. */
export function caveatsOf(source: SettingSource, players: number): string[] {
  const { ranks, faces, agendas } = inventionsFor(source, players);
  const hasMandate = (name: string): boolean => source.factions.some((it) => it.name === name && it.mandate);
  const table = quickWorksheet({ source, players, gm: { user: "", name: "" }, mentions: [] });
  const spare = unusedOf(source, table);
  const rankNames = ranks && { strong: t(`Attribute.${ranks.strong}`), weak: t(`Attribute.${ranks.weak}`) };
  const about = (key: string, names: string[]): string =>
    names.length > 0 ? t(key, { names: listed(names) }) : "";
  return [
    t("Setup.Caveat.Pcs"),
    rankNames ? t("Setup.Caveat.Ranks", rankNames) : "",
    about("Setup.Caveat.Faces", faces),
    about("Setup.Caveat.Agendas", agendas.filter(hasMandate)),
    about(
      "Notes.Caveat.BlankAgendas",
      agendas.filter((name) => !hasMandate(name)),
    ),
    about("Notes.Caveat.Spare", [
      ...spare.factions.map(({ name }) => name),
      ...spare.beliefs.map((it) => `“${it}”`),
    ]),
  ].filter(Boolean);
}
