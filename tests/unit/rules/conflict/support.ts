import type { Game } from "../../support/game";

export const ATTRIBUTES = ["body", "heart", "mind", "spark"];

/** The commands that suit each phase, weighted so that a run gets somewhere. Any other may come too. */
export const LIKELY = {
  declaring: ["declare", "declare", "declare", "support", "roll", "roll"],
  rolling: ["roll", "roll", "roll", "roll", "support", "declare"],
  boosting: ["boost", "boost", "boost", "boost", "takeBack", "pass", "pass", "pass"],
  paying: ["pay"],
};
export const ANY = [
  "withdraw",
  "reopen",
  "endBidding",
  "takeOut",
  "boost",
  "pay",
  "declare",
  "correct",
  "stayOut",
  "takeBack",
  "spare",
  "reword",
  "letStand",
];

export async function finishAsGM(game: Game, people: string[]) {
  for (let moves = 0; moves < 40 && game.state.phase !== "settled"; moves++) {
    const { phase, sides, winner, price, costs } = game.state;
    const left = (actor, key) => {
      const [sheet, cost] = [game.sheet(actor), costs.find((each) => each.actor === actor)];
      if (key === "influence") return sheet.influence - (cost?.influence ?? 0);
      if (game.world.setting().system.table.terms.off.includes(key)) return 0;
      return sheet.attributes[key].level - sheet.attributes[key].harm - (cost?.harm[key] ?? 0);
    };
    if (phase === "boosting") await game.conflict("endBidding");
    else if (phase === "paying") {
      let rest = price;
      const take = (key) => ((amount) => ((rest -= amount), amount))(Math.min(rest, left(winner, key)));
      await game.conflict("pay", winner, {
        influence: take("influence"),
        harm: Object.fromEntries(ATTRIBUTES.map((key) => [key, take(key)])),
      });
    } else if (phase === "rolling") await game.conflict("roll", sides.find(({ face }) => !face).actor);
    else {
      const filled = sides.find(({ level }) => level === 0)?.actor;
      const actor = sides.length < 2 ? people.find((each) => each !== sides[0]?.actor) : filled;
      const attribute = actor && ATTRIBUTES.find((key) => left(actor, key) > 0);
      if (actor) await game.conflict("declare", actor, { text: "x", attribute });
      else await game.conflict("roll", sides[0].actor);
    }
  }
}
