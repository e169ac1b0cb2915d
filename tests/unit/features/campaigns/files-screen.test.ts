import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contentsOf } from "../../support/campaign-file";
import { emptyWorld } from "../../support/welcome";

const CAMPAIGN = readFileSync("tests/fixtures/files-1.1/campaign.json", "utf8");

test("a campaign file of version 1.1 opens whole, as hidden as it was, and after a cut with a new casting", async () => {
  const { campaigns } = (await emptyWorld()).tab.api;
  const file = JSON.parse(CAMPAIGN);
  const pc = file.actors.find(({ name }) => name === "Jinpachi of Otawa")._id;
  const [first, third, fourth] = [1, 3, 4].map((seat) => game.users.getName(`Player ${seat}`));
  const restore = (bytes: Buffer, player) => campaigns.restore(new Blob([bytes]), { [pc]: player.id });

  await expect(restore(Buffer.from(CAMPAIGN, "latin1"), third)).rejects.toThrow("Save it again as UTF-8");
  const damaged = Buffer.from(CAMPAIGN.replace(/"influence":\d+/, '"influence":"lots"'));
  await expect(restore(damaged, third)).rejects.toThrow(/damaged at .*influence/);
  await fourth.update({ role: CONST.USER_ROLES.ASSISTANT });
  Hooks.once("preCreateJournalEntry", () => false);
  await expect(restore(Buffer.from(CAMPAIGN), third)).rejects.toThrow("Restore the file again");
  const keys = [...new Set(CAMPAIGN.match(/(?<=")[^"]+(?=":)/g))].sort();
  const setting = await restore(Buffer.from(`\ufeff${JSON.stringify(file, keys, 2)}`), fourth);

  const levels = (document) => [first, third].map((user) => document.getUserLevel(user));
  expect(game.actors.size).toBe(file.actors.length + 1);
  expect(fourth.character.name).toBe("Jinpachi of Otawa");
  expect(levels(fourth.character)).toEqual([2, 2]);
  expect(levels(game.actors.getName("Shino of the Landing"))).toEqual([0, 0]);
  expect(game.journal.getName("Episode 1").pages.map(levels)).toEqual([
    [2, 2],
    [0, 2],
  ]);
  expect(contentsOf(await campaigns.save(setting))).toMatchObject(contentsOf(CAMPAIGN));
});

test("a campaign's file takes the chronicle's subfolders, and other modules' flags as they are", async () => {
  const { campaigns } = (await emptyWorld()).tab.api;
  const flags = { plain: "on", deep: JSON.parse(`${'{"in":'.repeat(30)}1${"}".repeat(30)}`) };
  const first = await campaigns.restore(new Blob([CAMPAIGN]));
  const chronicle = game.journal.getName("Episode 1").folder;
  const folder = await Folder.create({ name: "Handouts", type: "JournalEntry", folder: chronicle.id });
  await JournalEntry.create({ name: "The letter", folder: folder.id });
  await Actor.create({ name: "Kenji", type: "majorNpc", flags });
  await campaigns.restore(new Blob([await campaigns.save(first)]));

  const copyOf = (collection, name: string) => collection.filter((each) => each.name === name)[1];
  const { folder: home } = copyOf(game.journal, "The letter");
  expect(home.name).toBe("Handouts");
  expect(home.folder).toBe(copyOf(game.journal, "Episode 1").folder);
  expect(copyOf(game.actors, "Kenji").toObject().flags).toMatchObject(flags);
});
