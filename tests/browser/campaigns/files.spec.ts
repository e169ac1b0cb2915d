import { readFileSync } from "node:fs";
import { expect, test } from "../support";

const CAMPAIGN = readFileSync("tests/fixtures/files-1.1/campaign.json", "utf8");

test("a campaign file of version 1.1 opens whole, as hidden as it was, and after a cut with a new casting", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster");
  const file = JSON.parse(CAMPAIGN);
  const pc = file.actors.find(({ name }) => name === "Jinpachi of Otawa")._id;
  const restore = (bytes: Buffer, player: string) =>
    gm.evaluate(
      ([data, id, name]) =>
        game.system.api.campaigns
          .restore(new Blob([new Uint8Array(data)]), { [id]: game.users.getName(name).id })
          .catch(({ message }) => message),
      [[...bytes], pc, player],
    );

  expect(await restore(Buffer.from(CAMPAIGN, "latin1"), "Player 3")).toContain("Save it again as UTF-8");
  const damaged = Buffer.from(CAMPAIGN.replace(/"influence":\d+/, '"influence":"lots"'));
  expect(await restore(damaged, "Player 3")).toMatch(/damaged at .*influence/);
  await gm.evaluate(async () => {
    await game.users.getName("Player 4").update({ role: CONST.USER_ROLES.ASSISTANT });
    Hooks.once("preCreateJournalEntry", () => false);
  });
  expect(await restore(Buffer.from(CAMPAIGN), "Player 3")).toContain("Restore the file again");
  const keys = [...new Set(CAMPAIGN.match(/(?<=")[^"]+(?=":)/g))].sort();
  const resaved = Buffer.from(`\ufeff${JSON.stringify(file, keys, 2)}`, "utf16le");
  const setting = await restore(resaved, "Player 4");

  const seen = await gm.evaluate(() => {
    const [first, third, fourth] = [1, 3, 4].map((seat) => game.users.getName(`Player ${seat}`));
    const levels = (document) => [first, third].map((user) => document.getUserLevel(user));
    return {
      actors: game.actors.size,
      character: fourth.character.name,
      pc: levels(fourth.character),
      npc: levels(game.actors.getName("Shino of the Landing")),
      pages: game.journal.getName("Episode 1").pages.map(levels),
    };
  });
  expect(seen).toEqual({
    actors: file.actors.length + 1,
    character: "Jinpachi of Otawa",
    pc: [2, 2],
    npc: [0, 0],
    pages: [
      [2, 2],
      [0, 2],
    ],
  });

  /** A campaign without what a restore changes: its ids, its ownership, and the referee's list of requests. */
  const contents = (text: string) => {
    const { setting, actors, journal } = JSON.parse(
      text.replace(/(?<![A-Za-z0-9])[A-Za-z0-9]{16}(?=[".])/g, "id"),
      (key, value) => (["ownership", "folder", "format", "requests"].includes(key) ? undefined : value),
    );
    return { setting, actors: Object.fromEntries(actors.map((actor) => [actor.name, actor])), journal };
  };
  const again = await gm.evaluate((uuid) => game.system.api.campaigns.save(uuid), setting);
  expect(contents(again)).toMatchObject(contents(CAMPAIGN));
});

test("a campaign's file takes the chronicle's subfolders, and other modules' flags as they are", async ({
  world,
}) => {
  const gm = await world.join("Gamemaster");
  const flags = { plain: "on", deep: JSON.parse(`${'{"in":'.repeat(30)}1${"}".repeat(30)}`) };
  const restored = await gm.evaluate(
    async ([text, theirs]) => {
      const { campaigns } = game.system.api;
      const first = await campaigns.restore(new Blob([text]));
      const chronicle = game.journal.getName("Episode 1").folder;
      const folder = await Folder.create({ name: "Handouts", type: "JournalEntry", folder: chronicle.id });
      await JournalEntry.create({ name: "The letter", folder: folder.id });
      await Actor.create({ name: "Kenji", type: "majorNpc", flags: theirs });
      await campaigns.restore(new Blob([await campaigns.save(first)]));

      const copyOf = (collection, name) => collection.filter((each) => each.name === name)[1];
      const { folder: home } = copyOf(game.journal, "The letter");
      return {
        folder: home.name,
        isInChronicle: home.folder === copyOf(game.journal, "Episode 1").folder,
        flags: copyOf(game.actors, "Kenji").toObject().flags,
      };
    },
    [CAMPAIGN, flags],
  );
  expect(restored).toMatchObject({ folder: "Handouts", isInChronicle: true, flags });
});
