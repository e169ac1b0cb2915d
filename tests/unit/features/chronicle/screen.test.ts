import { expect, test } from "vitest";
import { Game, GM, idOf, SHIMURA } from "../../support/game";
import { lookAs } from "../../support/screen";

const { campaignFor, campaignOfLine } = await import("../../../../src/features/chronicle/send");
const { settingLook } = await import("../../../../src/campaign/packs/setting-look");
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

test("a quotation that a restored campaign shares with its original is removed from the one in play", async () => {
  const played = new Game();
  const copy = `Actor.${idOf("Copy")}`;
  played.world.put("Actor", { ...played.world.live(GM), _id: idOf("Copy") });
  const lines = [{ message: "said", actor: "", name: "Chris", text: "Hold the gate", users: [] }];
  const flags = { "spark-rpg": { quotations: { kind: "quotations", episode: 1, number: 1, lines } } };
  for (const setting of [GM, copy]) {
    const pages = [{ _id: played.newId(), name: "Quotations", type: "text", flags }];
    const episode = { "spark-rpg": { episode: { setting, number: 1 } } };
    played.world.put("JournalEntry", { _id: played.newId(), name: "One", flags: episode, pages });
  }
  for (const setting of [GM, copy]) {
    played.world.options.activeSetting = setting;
    await lookAs(played, "gm");
    expect(campaignFor({ type: "unquote", message: "said" })).toBe(setting);
  }
});

test("an accent that is no colour reaches no page", async () => {
  const played = new Game();
  played.world.edit(GM, { "system.table.accent": "red; display: none" });
  await lookAs(played, "brian");
  expect(settingLook(fromUuidSync(GM)).accent).toMatch(/^#[\da-f]{6}$/);
});
