/** Whatever is clicked while setting up, nothing that was typed is lost. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { setupDesk } from "../../../../src/referee/setup/desk";
import { ATTRIBUTES } from "../../../../src/rules/person";
import { FACTION_FIELDS } from "../../../../src/rules/setup/factions";
import { LISTS } from "../../../../src/rules/setup/lines";
import { CASTING_COMMANDS } from "../../../../src/rules/setup/play";
import { quickWorksheet } from "../../../../src/rules/setup/quick";
import { OPENING_PAGES } from "../../../../src/rules/setup/state";
import { HEADINGS, WORKSHEET_COMMANDS } from "../../../../src/rules/setup/worksheet";
import { PHASES } from "../../../../src/rules/table/state";
import { DESKS, Game, GM } from "../../support/game";
import { source } from "../../support/source";

DESKS.setup = setupDesk({
  readySetting: async () => undefined,
  nameOf: (user) => user,
  isPlayed: () => true,
  isInOneRoom: () => false,
});

const TYPES = Object.keys({ ...WORKSHEET_COMMANDS, ...CASTING_COMMANDS });
/** These come more often, so that there is something to lose. */
const WRITING = ["addLine", "addFaction", "editFaction", "tie"];

const step = fc.record({
  type: fc.constantFrom(...TYPES, ...WRITING, ...WRITING, "jump"),
  by: fc.constantFrom("gm", "gm", "ana"),
  picks: fc.array(fc.nat(59), { minLength: 4, maxLength: 4 }),
});

/** A finished worksheet, so that every step is within reach. */
function worksheetOf(way: string) {
  const gm = { user: "gm", name: "GM" };
  const worksheet = quickWorksheet({ source, players: 3, gm, mentions: [] });
  const factions = worksheet.factions.filter(({ chosen }) => chosen || way !== "custom");
  return { ...worksheet, way, factions, genre: "Sea story", stage: "worksheet", opening: "introduction" };
}

function commandFor(setup, type: string, [first, second, third, fourth]: number[], text: string) {
  const pick = (list, index: number) => list[index % list.length];
  const list = type === "chooseBelief" ? "beliefs" : pick(LISTS, third);
  const ids = (/Faction|tie/.test(type) ? setup.factions : setup[list]).map(({ id }) => id);
  const inspirations = [first, second].map((index) => pick(setup.inspirations, index)?.id ?? "none");
  return {
    ...{ type, text, list, id: pick(ids, first) ?? "none", to: pick(ids, second) ?? "none" },
    from: type === "addLine" ? inspirations : (pick(ids, first) ?? "none"),
    field: pick(type === "write" ? HEADINGS : FACTION_FIELDS, fourth),
    ...{ chosen: fourth % 3 > 0, mutual: false, step: third % 13, players: 1 + (third % 5) },
    ...{ rank: pick(["strong", "weak"], third), attribute: pick(ATTRIBUTES, fourth) },
    ...{
      page: pick(OPENING_PAGES, third),
      actor: "none",
      faction: pick(setup.factions, first)?.id ?? "none",
    },
  };
}

/** The very thing that a command replaces or removes. */
function targetOf(setup, { type, list, id, field, from, to }) {
  const faction = setup.factions.find((each) => each.id === id);
  const tiesOf = (end: string) => setup.ties.filter((tie) => [tie.from, tie.to].includes(end));
  if (type === "write") return setup[field];
  if (type === "catalyst") return setup.catalyst;
  if (type === "editLine" || type === "removeLine") return setup[list].find((line) => line.id === id);
  if (type === "editFaction") return faction?.[field];
  if (type === "removeFaction") return [faction, tiesOf(id)];
  return type === "untie" ? tiesOf(from).filter((tie) => tiesOf(to).includes(tie)) : undefined;
}

const typedIn = (data: unknown) => JSON.stringify(data ?? "").match(/typed \d+/g) ?? [];

test.each(["custom", "published"])("on a %s worksheet, only what a command is about can go", async (way) => {
  const applied = new Set<string>();
  const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 60 }), async (steps) => {
    const game = new Game();
    game.world.checked = false;
    game.world.edit(GM, { "system.setup": worksheetOf(way) });
    for (const [index, { type, by, picks }] of steps.entries()) {
      const before = structuredClone(game.sheet(GM).setup);
      const command = commandFor(before, type, picks, `typed ${index}`);
      const jump = () => game.table("goTo", { phase: PHASES[picks[0] % PHASES.length] });
      const refusal = await game.refusal(type === "jump" ? jump : () => game.send("setup", GM, command, by));
      if (!refusal) applied.add(type);
      const gone = typedIn(before).filter((text) => !typedIn(game.sheet(GM).setup).includes(text));
      expect(typedIn(targetOf(before, command))).toEqual(expect.arrayContaining(gone));
      if (game.sheet(GM).setup.stage === "building") await layOut(game);
    }
  });
  await fc.assert(property, { seed: 13, numRuns: 40 });
  expect([...applied]).toEqual(
    expect.arrayContaining([
      "editFaction",
      "tie",
      "untie",
      "chooseBelief",
      "goTo",
      "seal",
      "catalyst",
      "jump",
    ]),
  );
});

/** The picked Factions become documents. Their Agendas and ties must arrive on the Table. */
async function layOut(game: Game) {
  const { factions, ties, ...rest } = structuredClone(game.sheet(GM).setup);
  const isPicked = (id: string) => factions.some((faction) => faction.id === id && faction.chosen);
  const agendas = factions.filter(({ chosen }) => chosen).map(({ agenda }) => agenda);
  const kept = [rest, agendas, ties.filter(({ from, to }) => isPicked(from) && isPicked(to))];
  await game.send("setup", GM, { type: "lay" });
  expect(typedIn(game.sheet(GM))).toEqual(expect.arrayContaining(typedIn(kept)));
}
