import { choice, count, flag, group, list, text, type Field, type Schema } from "./fields";

const lines = (more: Schema = {}): Field => list(group({ id: text(), text: text(), by: text(), ...more }));

const faction = (): Field =>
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

/** The Setting's `system.setup`. `SetupState` says what each part means. */
export function setupField(): Field {
  return group({
    way: choice(["custom", "published", "quick"]),
    stage: choice(["done", "worksheet", "building", "characters"]),
    source: text(),
    step: count(),
    serial: count(),
    chairs: list(group({ user: text(), name: text() })),
    acted: list(count()),
    media: lines(),
    inspirations: lines(),
    facts: lines({ from: list(text()) }),
    genre: text(),
    descriptor: text(),
    title: text(),
    beliefs: lines({ chosen: flag() }),
    strong: text(),
    weak: text(),
    factions: list(faction()),
    ties: list(group({ from: text(), to: text(), text: text(), mutual: flag() })),
    ready: list(text()),
    creating: list(text()),
    catalyst: text(),
  });
}
