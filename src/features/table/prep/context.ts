/** The drawer of the Table that only GMs see. */
import { t } from "../../../foundry/i18n";
import { LIMITS } from "../../../rules/limits";
import { sourceKey, unusedFactions } from "../../../rules/prep/adding";
import type { SourceFaction } from "../../../rules/setup/source";
import type { CommandButton } from "../../../ui/forms/command";
import type { TableViewer } from "../../../campaign/table/viewer";
import { loadPartials } from "../../../ui/templates";
import { agendaDrafts, sceneCards, type AgendaDraft, type CardRow } from "./drafts";
import { hiddenThings, thingsInPlay, type Hideable } from "./hidden";
import { PrepViewer, type PrepField } from "./viewer";
import { library } from "../../../campaign/packs/library";

export interface PrepContext {
  limits: typeof LIMITS;
  agendas: AgendaDraft[];
  cards: CardRow[];
  addCard: CommandButton;
  hidden: Hideable[];
  inPlay: Hideable[];
  addNpc: CommandButton;
  addTie: CommandButton;
  unused: (SourceFaction & { add: CommandButton })[];
  beliefs: { id: string; wording: string }[];
  addFaction: CommandButton;
  notes: PrepField;
}

/** The rest of a form's command is in its fields. */
const submit = (type: string, label: string): CommandButton => ({
  command: { type },
  label,
  icon: "add",
  look: "is-small",
});

export async function prepContext(atTable: TableViewer): Promise<PrepContext> {
  const [source] = await Promise.all([
    library.readySetting(atTable.setting.system.setup.source),
    loadPartials("prep", ["prep", "agendas", "cards", "hidden", "thing", "faction", "line"]),
  ]);
  const viewer = new PrepViewer(atTable, source?.factions ?? []);
  const { situation } = viewer;
  return {
    limits: LIMITS,
    agendas: agendaDrafts(viewer),
    cards: sceneCards(viewer),
    addCard: viewer.button({ type: "addCard" }, t("Prep.AddCard"), { icon: "add" }),
    hidden: hiddenThings(viewer),
    inPlay: thingsInPlay(viewer),
    addNpc: submit("addHiddenNpc", t("Prep.Make")),
    addTie: submit("secretTie", t("Prep.Make")),
    unused: unusedFactions(situation).map((faction) => {
      const command = {
        type: "addUnusedFaction",
        key: sourceKey(faction),
        agenda: "",
        hidden: false,
      } as const;
      const spoken = t("Prep.AddNamed", { name: faction.name });
      return { ...faction, add: viewer.button(command, t("Prep.Add"), { icon: "add", spoken }) };
    }),
    beliefs: situation.setting.beliefs,
    addFaction: submit("addFaction", t("Prep.Add")),
    notes: viewer.field({ type: "writeNotes", text: situation.prep.notes }),
  };
}
