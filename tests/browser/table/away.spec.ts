import { button, expect, systemOf, test, uuid } from "../support/index";
import { hideTable } from "../support/table";

test("a player's moves wait on the server, and all but a withdrawn one are played when the GM arrives @both", async ({
  world,
}) => {
  const [brian] = await world.from("scene", ["Player 1"], { collapsed: true });
  await hideTable(brian);
  await brian.evaluate(async (actor) => {
    const { hold } = game.system.api.table;
    await hold({ type: "moveOn" });
    for (const { id } of fromUuidSync(actor).itemTypes.belief.slice(0, 2))
      await hold({ type: "claim", actor, belief: id, how: "confirmed" });
    for (const text of ["Nobody stays.", "Shimura stays <b>alone</b>."]) await hold({ type: "answer", text });
    await hold({ type: "setLimit", kind: "veil", topic: "Torture", on: true });
  }, uuid("Shimura"));
  const away = brian.locator("#spark-away");
  await button(away, /^Withdraw: Claim.*Emotions/).click();
  await expect(away.locator(".sp-away-move")).toHaveCount(4);
  await world.leave(brian);

  const gm = await world.join("Gamemaster", { collapsed: true });
  await expect
    .poll(async () => (await systemOf(gm, "NeoNihon")).table)
    .toMatchObject({
      boundaries: { veils: ["Torture"] },
      scene: {
        claims: [{ actor: uuid("Shimura"), how: "confirmed" }],
        answer: { actor: uuid("Shimura"), text: "Shimura stays <b>alone</b>." },
      },
    });
});
