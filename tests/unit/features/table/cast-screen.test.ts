import { expect, test } from "vitest";
import { Episode } from "../../rules/table/support";
import { idOf, SHIMURA, SUKI } from "../../support/game";
import { windowOf } from "../../support/screen";
import { join } from "../../support/tab";

test("the GM whispers a Major NPC's secret to the player who has taken them, and to nobody else", async () => {
  const played = await Episode.in("collaborating");
  played.set(SUKI, { notes: "<p>She saw [[1d6]] of them.</p>" });
  await played.table("enter", { npc: SUKI });
  expect((await windowOf(played, "gm", "table")).buttons).not.toContain("Whisper the secret");
  await played.table("playNpc", { actor: SHIMURA, npc: SUKI, playing: true }, "brian");
  expect((await windowOf(played, "chris", "table")).html).not.toMatch(/whisper|She saw/i);

  const tab = await join(played, "gm");
  await (await tab.open("table")).press("Whisper the secret");
  expect(await tab.agree("Whisper the secret")).toBe(
    "Whisper your notes to Player 1? “She saw 1d6 of them.”",
  );
  expect(played.world.all("ChatMessage").at(-1)).toMatchObject({
    whisper: ["brian"],
    content: expect.stringMatching(/You are playing Suki.*She saw 1d6 of them/),
  });
});

test("Bring someone on finds Éloïse by “eloise”", async () => {
  const played = await Episode.in("collaborating");
  for (const [index, name] of ["Éloïse", ..."ABCDEFGHIJKL"].entries())
    played.world.put("Actor", {
      _id: idOf(`Npc${index}x`),
      name,
      type: "majorNpc",
      ownership: { default: 1 },
    });
  const table = await (await join(played, "gm")).open("table");
  await table.press("Bring someone on");
  await table.field("Search by name").type("eloise");
  expect(table.texts(".sp-npc-row .sp-link")).toEqual(["Éloïse"]);
});
