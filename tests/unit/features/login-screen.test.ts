import { expect, test } from "vitest";
import { emptyWorld } from "../support/welcome";

/** A claim waits for a compendium. */
const eventually = (read: () => unknown) => expect.poll(read, { interval: 5, timeout: 30_000 });

test("a free PC that is picked in User Configuration is claimed, and a taken one isn't", async () => {
  const { tab } = await emptyWorld();
  await tab.api.setup.quickStart({ setting: "neonihon", players: 2 });
  const pc = game.actors.find(({ type }) => type === "pc");
  const pick = async (user) => {
    await tab.become(user);
    await game.user.update({ character: pc.id });
  };

  await pick("brian");
  await eventually(() => pc.isOwner).toBe(true);
  await pick("chris");
  await eventually(() => tab.notices.join()).toContain(pc.name);
  await eventually(() => game.user.character?.name).toBeUndefined();
  expect(game.users.getName("Player 1").character.name).toBe(pc.name);
});
