import { expect, test } from "vitest";
import { Game, GM, idOf, SHIMURA } from "../../support/game";
import { lookAs } from "../../support/screen";

const { campaignOfLine } = await import("../../../../src/features/chronicle/chat-lines");
const { stamp } = await import("../../../../src/features/story/messages");

test("a line of chat belongs to the campaign in which it was said, not the one in play", async () => {
  const played = new Game();
  const other = `Actor.${idOf("Other")}`;
  played.world.documents.set(other, { ...played.world.live(GM), _id: idOf("Other"), uuid: other });
  played.world.edit(SHIMURA, { "flags.spark-rpg.campaign": GM });
  const line = (more = {}) =>
    new ChatMessage.implementation({ content: "Hold the gate", author: idOf("gm"), ...more });

  played.world.options.activeSetting = GM;
  await lookAs(played, "gm");
  const said = line();
  stamp(said);

  played.world.options.activeSetting = other;
  await lookAs(played, "gm");
  expect(campaignOfLine(said)).toBe(GM);
  // Lines of earlier versions note no campaign.
  expect(campaignOfLine(line({ speaker: { actor: idOf("Shimura") } }))).toBe(GM);
  expect(campaignOfLine(line())).toBe(other);
});
