import { OPENING_PAGES } from "../rules/setup/state";
import {
  choice,
  choiceOrBlank,
  count,
  flag,
  group,
  list,
  text,
  type GroupField,
  type Schema,
} from "./fields";
import { tieFields, placesField } from "./table";

const lines = <More extends Schema>(more: More) =>
  list(group({ id: text(), text: text(), by: text(), ...more }));

const faction = () =>
  group({
    id: text(),
    uuid: text(),
    chosen: flag(),
    name: text(),
    img: text(),
    mandate: text(),
    belief: text(),
    faceName: text(),
    firstStrength: text(),
    secondStrength: text(),
    weakness: text(),
    sampleAgendas: list(text()),
    agenda: text(),
  });

const schema = () => ({
  way: choice(["custom", "published", "quick"]),
  stage: choice(["done", "worksheet", "building", "characters"]),
  source: text(),
  step: count(),
  serial: count(),
  chairs: list(group({ user: text(), name: text() })),
  acted: list(count()),
  media: lines({}),
  inspirations: lines({}),
  facts: lines({ from: list(text()) }),
  genre: text(),
  descriptor: text(),
  title: text(),
  pitch: text(),
  beliefs: lines({ chosen: flag() }),
  strong: text(),
  weak: text(),
  factions: list(faction()),
  ties: list(group(tieFields())),
  npcs: list(group({ id: text(), name: text(), line: text(), strength: text() })),
  places: placesField(),
  focus: text(),
  ready: list(text()),
  creating: list(text()),
  catalyst: text(),
  starterTitle: text(),
  opening: choiceOrBlank(OPENING_PAGES),
  introduced: list(text()),
});

/** The Setting's `system.setup`. `SetupState` says what each part means. */
export function setupField(): GroupField<ReturnType<typeof schema>> {
  return group(schema());
}
