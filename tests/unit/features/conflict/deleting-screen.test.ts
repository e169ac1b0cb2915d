import { describe, expect, test } from "vitest";
import { ANDO, Game, GISAKU, GM, idOf, SHIMURA } from "../../support/game";
import { join, settled } from "../../support/tab";

const DECLARE = { type: "declare", text: "I win", attribute: "mind" };
/** The commands that lead to each phase from the one before. */
const STEPS = {
  declaring: [
    { ...DECLARE, actor: ANDO, talents: [idOf("Faith")] },
    { ...DECLARE, actor: SHIMURA },
    { ...DECLARE, actor: GISAKU },
  ],
  rolling: [
    { type: "roll", actor: ANDO, face: 2 },
    { type: "roll", actor: SHIMURA, face: 6 },
  ],
  boosting: [{ type: "roll", actor: GISAKU, face: 1 }],
  paying: [{ type: "boost", actor: GISAKU, with: "influence" }, { type: "endBidding" }],
  settled: [{ type: "pay", actor: SHIMURA, influence: 1 }],
};

async function play(played: Game, commands: object[]) {
  for (const command of commands) await played.send("conflict", played.card, command);
  await settled();
}

const influence = (played: Game) => [SHIMURA, GISAKU].map((actor) => played.sheet(actor).influence);

describe.each(Object.keys(STEPS).map((phase, index) => [phase, index + 1]))(
  "in the phase %s",
  (phase, steps) => {
    async function underWay() {
      const played = await new Game().open();
      await played.table("seat", { actor: ANDO });
      await play(played, Object.values(STEPS).slice(0, steps).flat());
      expect(played.view.phase).toBe(phase);
      const tab = await join(played, "brian");
      return { played, tab, table: await tab.open("table") };
    }

    test("a Conflict outlasts a side's Talent, its player and its actor", async () => {
      const { played, tab, table } = await underWay();
      const card = await tab.card();
      // It lists the PCs, and must outlast them too.
      if (phase === "boosting") await tab.sheet(GM);
      const view = () => tab.api.conflict.view(played.card.split(".")[1]);
      const before = view();
      played.world.remove(`${ANDO}.Item.${idOf("Faith")}`);
      played.world.onChange("delete", `User.${idOf("dave")}`);
      await settled();
      expect(view()).toEqual(before);
      expect(card.group("Ando").text).toContain("Faith");

      played.world.remove(ANDO);
      await settled();
      expect(table.text).toContain("Ando (deleted)");
      const rest = Object.values(STEPS).slice(steps).flat();
      await play(
        played,
        rest.filter(({ actor }) => actor !== ANDO),
      );
      expect(card.part('[data-key="status"]').text).toBe("Shimura wins.");
      expect(influence(played)).toEqual([3, 3]);
    });

    test("a deleted card neither charges nor refunds, and makes way for the next", async () => {
      const { played, tab, table } = await underWay();
      const deleted = played.card;
      played.world.remove(deleted);
      await settled();
      expect(table.text).not.toContain("I win");
      expect(`ChatMessage.${await tab.api.conflict.open()}`).not.toBe(deleted);
      expect(influence(played)).toEqual(phase === "settled" ? [3, 3] : [4, 4]);
    });
  },
);
