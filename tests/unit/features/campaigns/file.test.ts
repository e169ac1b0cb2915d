import { expect, test } from "vitest";
import { randomID } from "../../../../preview/shared/objects";
import { copyOfCampaign } from "../../../../src/features/campaigns/copy";
import {
  FILE_LIMITS,
  fingerprintOf,
  firstDifference,
  readCampaignFile,
  writeCampaignFile,
} from "../../../../src/features/campaigns/file";
import { placements } from "../../../../src/features/campaigns/pure/placing";
import { castOf } from "../../../../src/referee/campaign";
import { Episode } from "../../rules/table/support";
import { ANDO, FACE, GISAKU, GM, idOf, MemoryWorld, SHIMURA, SUKI } from "../../support/game";

const NEW = "Restored00000001";
const refusalOf = (file: unknown) => {
  try {
    readCampaignFile(typeof file === "string" ? file : JSON.stringify(file));
  } catch ({ key, data }) {
    return [key.split(".").at(-1), ...Object.values(data)].join(" ");
  }
};

/** The guide's table after one scene, as a file. */
async function played() {
  const game = await Episode.in("closing");
  await game.table("claim", { actor: SHIMURA, belief: game.world.live(SHIMURA).items[0]._id });
  await game.table("endScene");
  const withoutUuids = (key, value) => (key === "uuid" ? undefined : value);
  const [[setting, ...actors], journal] = ["Actor", "JournalEntry"].map((name) =>
    JSON.parse(JSON.stringify(game.world.all(name), withoutUuids)),
  );
  const text = writeCampaignFile({ setting, actors, journal, players: { brian: "Brian", chris: "Chris" } });
  return { text, file: readCampaignFile(text) };
}

test("a copy has none of the old ids, and its next scene goes into the same episode", async () => {
  const { file } = await played();
  const copy = copyOfCampaign(file, NEW, {}, {});
  for (const { _id } of [file.setting, ...file.actors, ...file.journal])
    expect(JSON.stringify(copy)).not.toContain(`"Actor.${_id}"`);

  const game = new Episode(new MemoryWorld([copy.setting, ...copy.actors]));
  game.newId = () => randomID();
  for (const entry of copy.journal) game.world.put("JournalEntry", entry);
  await game.send("table", `Actor.${NEW}`, { type: "goTo", phase: "closing" });
  await game.send("table", `Actor.${NEW}`, { type: "endScene" });
  const [entry, ...others] = game.world.all("JournalEntry");
  expect([entry.pages.length, others]).toEqual([2, []]);
  expect(entry.pages[1].flags["spark-rpg"].record.influence).toHaveLength(4);
});

test("a field that nothing here knows of travels, and a compendium's UUID stays as it is", async () => {
  const { file } = await played();
  const packed = `Compendium.spark-rpg.neonihon.${FACE}`;
  file.setting.flags.module = { link: `See @UUID[${SUKI}]`, packed };
  const { setting, actors } = copyOfCampaign(file, NEW, {}, {});
  expect(setting.flags.module).toEqual({ link: `See @UUID[Actor.${actors.at(-1)._id}]`, packed });
});

test("each PC goes to the player who is named for it, and no old owner stays", async () => {
  const { file } = await played();
  const { actors } = copyOfCampaign(file, NEW, { [idOf("Shimura")]: "ana" }, { ana: "Ana", chris: "Chris" });
  const owners = ({ ownership }) => Object.keys(ownership).filter((user) => ownership[user] === 3);
  expect(actors.slice(0, 3).map(owners)).toEqual([["ana"], [], []]);
});

test("a settlement in a file is never carried out", async () => {
  const { file } = await played();
  file.setting.system.pending = JSON.stringify({
    effects: [{ kind: "delete", uuid: "Actor.SomeoneElse00000" }],
  });
  expect(copyOfCampaign(file, NEW, {}, {}).setting.system.pending).toBe("");
});

test("a copy of a file with its keys sorted is known as the same file", async () => {
  const { text, file } = await played();
  const keys = [...new Set(text.match(/(?<=")[^"]+(?=":)/g))].sort();
  const edited = `\ufeff${JSON.stringify(JSON.parse(text), keys, 2).replaceAll("\n", "\r\n")}`;
  expect(readCampaignFile(edited)).toEqual(file);
  expect(fingerprintOf(readCampaignFile(edited))).toBe(fingerprintOf(file));
  expect(fingerprintOf({ ...file, journal: [] })).not.toBe(fingerprintOf(file));
});

test("a module's odd flags on an item or a page are carried too", async () => {
  const { file } = await played();
  const flags = { text: "on", nothing: null };
  for (const inner of [file.setting.items[0], file.journal[0].pages[0]]) Object.assign(inner.flags, flags);
  const { setting, journal } = copyOfCampaign(readCampaignFile(writeCampaignFile(file)), NEW, {}, {});
  expect([setting.items[0], journal[0].pages[0]]).toMatchObject([{ flags }, { flags }]);
});

test("other modules' flags are carried as they are", async () => {
  const { file } = await played();
  const deep = JSON.parse(`${'{"in":'.repeat(40)}1${"}".repeat(40)}`);
  const flags = { text: "on", number: 3, nothing: null, list: [{ "-=key": 1 }], deep };
  Object.assign(file.actors[0].flags, flags);
  const { actors } = copyOfCampaign(readCampaignFile(writeCampaignFile(file)), NEW, {}, {});
  expect(actors[0].flags).toMatchObject(flags);
});

test("an entry goes back into its folder within the chronicle's", async () => {
  const { file } = await played();
  file.journal[0].flags["spark-rpg"].folders = ["Handouts", "Maps"];
  const { journal, folders } = copyOfCampaign(file, NEW, {}, {});
  expect(folders).toMatchObject([
    { name: "Handouts", folder: "Restored00Record" },
    { name: "Maps", folder: folders[0]._id, _id: journal[0].folder },
  ]);
  expect(journal[0].flags["spark-rpg"]).not.toHaveProperty("folders");
});

test.each<[string, (file) => unknown, string | RegExp]>([
  ["nothing", () => "", "Empty"],
  ["half a file", (file) => JSON.stringify(file).slice(0, 900), /^NotJson/],
  ["a list", () => [], "NotCampaign"],
  ["a setting file", () => ({ format: "spark-setting" }), "IsSetting"],
  ["a newer file", (file) => ({ ...file, version: 2 }), "Newer 2 1"],
  ["newer data", (file) => void (file.actors[0].system.format = 99), "NewerData"],
  ["no Setting", (file) => ({ ...file, setting: undefined }), "Missing setting"],
  ["two Settings", (file) => void (file.actors[1].type = "setting"), "Damaged actors › 2 › type"],
  ["a bad id", (file) => void (file.actors[0]._id = "../x"), "Damaged actors › 1 › _id"],
  ["one actor twice", (file) => void file.actors.push(file.actors[0]), /^Repeat .*Shimura/],
  [
    "an order as a key",
    (file) => void (file.setting.flags["-=core"] = {}),
    "Damaged setting › flags › -=core",
  ],
  [
    "another campaign's episode",
    (file) => void (file.journal[0].flags["spark-rpg"].episode.setting = SUKI),
    "Damaged journal › 1 › flags",
  ],
  [
    "too many entries",
    (file) => void (file.journal = Array(2501).fill({ ...file.journal[0], pages: [] })),
    "TooMany journal 2500",
  ],
  ["deep lists", (file) => ({ ...file, source: JSON.parse("[".repeat(99) + "]".repeat(99)) }), "TooDeep 32"],
])("%s is refused, with the cause", async (_name, spoil, cause) => {
  const { file } = await played();
  expect(refusalOf(spoil(file) ?? file)).toMatch(cause);
});

test("the limits fit 1,200 episodes of ten pages, each page 8 kB", async () => {
  const { file } = await played();
  expect(JSON.stringify(file.journal[0].pages[0]).length).toBeLessThan(4000);
  expect(1200 * 10 * 8000).toBeLessThan(FILE_LIMITS.megabytes * 2 ** 20);
  const journal = Array.from({ length: 1200 }, (_, index) => ({
    ...file.journal[0],
    _id: idOf(`E${index}x`),
  }));
  expect(refusalOf({ ...file, journal })).toBeUndefined();
});

test("a value that a model would mend or drop is found", () => {
  const stored = { influence: 7, history: [{ answer: "Yes" }] };
  expect(firstDifference({ influence: "7" }, stored)).toBeUndefined();
  expect(firstDifference({ influence: "lots" }, stored)).toEqual(["influence"]);
  expect(firstDifference({ history: [{ anser: "Yes" }] }, stored)).toEqual(["history", 0, "anser"]);
  expect(firstDifference({ round: 2, influence: "lots" }, stored, { mayLackKeys: true })).toEqual([
    "influence",
  ]);
});

test("an actor is placed with the one campaign that names it", () => {
  const campaigns = [
    { setting: "first", data: { roster: [SHIMURA, ANDO], face: `Compendium.spark-rpg.pack.${FACE}` } },
    { setting: "second", data: [{ claims: [GISAKU, ANDO] }] },
  ];
  const place = (sole?: string) =>
    Object.fromEntries(placements([SHIMURA, GISAKU, ANDO, FACE], campaigns, sole));
  expect(place()).toEqual({ [SHIMURA]: "first", [GISAKU]: "second" });
  expect(place("first")).toEqual({ [SHIMURA]: "first", [GISAKU]: "second", [FACE]: "first" });
});

test("a cast has the campaign's own actors, and those of no campaign that exists", () => {
  const world = new MemoryWorld();
  world.put("Actor", { _id: NEW, name: "Second", type: "setting" });
  world.edit(SHIMURA, { "flags.spark-rpg.campaign": GM });
  world.edit(GISAKU, { "flags.spark-rpg.campaign": "Actor.Deleted000000000" });
  const cast = (uuid: string) => castOf(world, { uuid }, "pc").map((pc) => pc.uuid);
  expect(cast(GM)).toEqual([SHIMURA, GISAKU, ANDO]);
  expect(cast(`Actor.${NEW}`)).toEqual([GISAKU, ANDO]);
});

test("an NPC that is named at a table is of that table's campaign", async () => {
  const game = await Episode.in("collaborating");
  await game.table("nameNpc", { name: "Kenji", strength: "Quick" });
  expect(game.world.all("Actor").at(-1).flags["spark-rpg"].campaign).toBe(GM);
});
