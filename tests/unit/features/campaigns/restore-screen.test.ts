import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { copyOfCampaign, ownersOf, pcsIn } from "../../../../src/features/campaigns/copy";
import { readCampaignFile } from "../../../../src/features/campaigns/file";
import { Game, idOf, MemoryWorld } from "../../support/game";
import { join } from "../../support/tab";

const TEXT = readFileSync("tests/fixtures/files-1.1/campaign.json", "utf8");
const OLD = "BegunByVersion11";

/** A world in which version 1.1 had stored the Setting and two actors of the file, when it was cut off. */
async function cutOff(change?: (setting) => void) {
  const file = readCampaignFile(TEXT);
  const { setting, actors } = copyOfCampaign(file, OLD, {}, {});
  setting.flags["spark-rpg"] = { ...setting.flags["spark-rpg"], restoring: true, organised: false };
  change?.(setting);
  const tab = await join(new Game(new MemoryWorld([setting, ...actors.slice(0, 2)])), "gm");
  return { file, tab };
}

test("a restore that version 1.1 began is finished, and adds no second campaign", async () => {
  const { file, tab } = await cutOff();
  const pc = file.actors.find(({ type }) => type === "pc");
  expect(await tab.api.campaigns.restore(new Blob([TEXT]), { [pc._id]: idOf("chris") })).toBe(`Actor.${OLD}`);
  expect(game.actors.size).toBe(file.actors.length + 1);
  expect(game.actors.get(OLD).flags["spark-rpg"].restoring).toBe(false);
  expect(game.actors.getName(pc.name).ownership[idOf("chris")]).toBe(3);
});

test("another campaign of the same setting that was cut off is left alone", async () => {
  const { file } = await cutOff((setting) => void setting.system.requests.pop());
  const { destinationOf } = await import("../../../../src/features/campaigns/restore");
  expect(destinationOf(file).isCutOff).toBe(false);
});

test("an Assistant GM is offered for the PC that they played", async () => {
  await join(new Game(), "gm");
  const file = readCampaignFile(TEXT);
  const { destinationOf, likelyCasting } = await import("../../../../src/features/campaigns/restore");
  const { restoring } = await import("../../../../src/features/campaigns/context");
  const [pc] = pcsIn(file);
  const name = file.players[ownersOf(file, pc)[0]];
  game.users.getName(name).updateSource({ role: CONST.USER_ROLES.ASSISTANT });
  const destination = destinationOf(file);
  const { pcs } = restoring({ ...destination, file, casting: likelyCasting(file, destination) });
  expect(pcs[0].players.filter(({ isChosen }) => isChosen)).toMatchObject([{ name }]);
});
