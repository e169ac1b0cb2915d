import type { Ownership } from "../rules/prep/state";
import { count, flag, group, list, opaque, text, type GroupField } from "./fields";
import { agendaFields, tableTieFields } from "./table";

const schema = () => ({
  notes: text(),
  agendas: list(group({ faction: text(), text: text() })),
  focus: text(),
  cards: list(
    group({
      id: text(),
      title: text(),
      platform: text(),
      tilt: text(),
      question: text(),
      aims: list(group({ actor: text(), belief: text() })),
      cast: list(text()),
      place: text(),
      note: text(),
      episode: count(),
      fact: text(),
      isUsed: flag(),
    }),
  ),
  episodes: list(group({ number: count(), ending: count() })),
  dismissed: list(text()),
  ties: list(group({ ...tableTieFields(), isSecret: flag(true), index: count() })),
  lines: list(group({ ...agendaFields(), episode: count(1), index: count() })),
  actors: list(group({ actor: text(), faction: text(), ownership: opaque<Ownership>() })),
});

/** The Setting's `system.prep`. `Prep` says what each part means. */
export function prepField(): GroupField<ReturnType<typeof schema>> {
  return group(schema());
}
