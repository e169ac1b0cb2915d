import { expect, systemOf, test, update } from "../support";
import { sendTable } from "../support/table";

test("a heal that was left unchosen lapses when the Harm is rubbed out on the sheet", async ({ world }) => {
  const [gm] = await world.guideTable(0);
  const harm = (amount: number) =>
    update(gm, "Ando", { "system.attributes.heart.harm": amount, "system.attributes.mind.harm": amount });
  const owed = async () => (await systemOf(gm, "NeoNihon")).table.owed;
  await harm(1);
  await sendTable(gm, "goTo", { phase: "closing" });
  await sendTable(gm, "endScene");
  expect(await owed()).toHaveLength(1);
  await harm(0);
  await expect.poll(owed).toEqual([]);
});
