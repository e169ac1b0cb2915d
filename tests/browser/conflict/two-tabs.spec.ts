import { button, expect, loadDice, systemOf, test } from "../support";
import { cardIn, openConflict, scoreOf, status } from "../support/card";

// On the usual host, two tabs are in connection/reconnecting.spec.ts, and a second GM is in faults.spec.ts.
test.describe("where only a user's newest tab gets messages", () => {
  test.use({ worldOptions: { generation: 14, contrary: true } });

  test("two GM tabs charge once, and the first goes on when the second closes", async ({ world }) => {
    const [gm, brian] = await world.guideTable(1);
    const conflict = await openConflict(gm);
    await conflict.between({ Shimura: null, Gisaku: 2 });
    await loadDice(gm, [1]);
    await button(cardIn(brian), "Roll d6").click();
    await expect(scoreOf(cardIn(brian), "Shimura")).toHaveText("1");
    const second = await world.secondTab(gm);

    await button(cardIn(brian), "Mind d6 → d4: +2 for 1 Harm").click();
    await expect(scoreOf(cardIn(gm), "Shimura")).toHaveText("3");
    await conflict.send(gm, "pass", "Gisaku");
    await second.close();
    await button(cardIn(brian), "Pay 1 Influence").click();
    await expect(status(cardIn(gm))).toHaveText("Shimura wins.");
    expect(await systemOf(gm, "Shimura")).toMatchObject({ influence: 3, attributes: { mind: { harm: 1 } } });
  });
});
