import { expect, test } from "vitest";
import { dialogueDesk } from "../../../../src/referee/dialogue/desk";
import { Episode } from "../../rules/table/support";
import { FACE, GM, idOf } from "../../support/game";
import { asReferee, join, settled } from "../../support/tab";

const { world } = await import("../../../../src/foundry/world");
const { keepLateLines } = await import("../../../../src/features/story/late-lines");

const NPC = "Kikuchiyo the Cruel";

/** Makes an in-character message as a macro would. */
const post = (content: string, more = {}) =>
  ChatMessage.create({ style: CONST.CHAT_MESSAGE_STYLES.IC, content, ...more });
const clear = () => ChatMessage.deleteDocuments([], { deleteAll: true });
const send = (type: string, fields = {}) => game.system.api.table.send({ type, ...fields });
const endScene = () => send("goTo", { phase: "closing" }).then(() => send("endScene"));

test("no line is lost, misplaced or put in another's mouth", async () => {
  const played = await Episode.in("collaborating");
  const tab = await join(played, "brian", { away: ["gm"] });
  played.world.dialogue = (...scene) => world.dialogue(...scene);
  played.desks.dialogue = dialogueDesk;
  const { campaigns, chronicle } = tab.api;
  await post("Said with no GM", { speaker: { actor: idOf("Shimura") } });
  await post("A forged line", { speaker: { actor: idOf("Ando"), alias: "Ando" } });
  await (await post("Deleted")).delete();
  await (await post("Hushed")).update({ whisper: [game.user.id] });

  await tab.become("gm");
  await asReferee(keepLateLines);
  await fromUuidSync(FACE).update({ "ownership.default": 0 });
  const secret = await post("From the dark", { speaker: { actor: idOf(NPC), alias: NPC } });
  expect(JSON.stringify(secret.toObject())).not.toMatch(new RegExp(`${NPC}|${idOf(NPC)}`));
  const file = await campaigns.save(GM);
  await clear();
  await post("After the clearing");
  await tab.become("brian");
  expect((await tab.open("table")).texts(".sp-spoken-text")).toEqual([
    "Said with no GM",
    "A forged line",
    "From the dark",
    "After the clearing",
  ]);

  await tab.become("gm");
  await endScene();
  await post("Early in scene two");
  await clear();
  await send("undoClosing");
  await post("In the undone Closing");
  // This one is stamped before the scene ends, and reaches the server afterwards.
  await send("endScene");
  Hooks.once("preCreateChatMessage", (message) => void message.updateSource({ "flags.spark-rpg.serial": 0 }));
  await post("Just too late");
  await settled();
  expect(await chronicle.markdown()).toContain("Just too late");
  await endScene();
  await send("goTo", { phase: "reflecting" });
  await post("A last word");
  expect(await chronicle.markdown()).toContain("A last word");
  await send("nextEpisode");

  const pages = game.journal.contents[0].pages.contents
    .sort((a, b) => a.sort - b.sort)
    .flatMap(({ name, flags }) => {
      const { dialogue } = flags["spark-rpg"].record;
      return dialogue ? [[name, ...dialogue.map((line) => `${line.name}: ${line.text}`)]] : [];
    });
  expect(pages).toEqual([
    [
      "Scene 1",
      "Shimura: Said with no GM",
      "Player 1: A forged line",
      "Someone: From the dark",
      ": After the clearing",
      ": In the undone Closing",
      ": Just too late",
    ],
    ["Scene 2", ": Early in scene two"],
    ["Between scenes", ": A last word"],
  ]);
  expect(JSON.stringify(fromUuidSync(GM).toObject())).not.toContain("no GM");

  // The file was saved in mid-scene, and its copy is another campaign.
  await campaigns.switchTo(await campaigns.restore(new Blob([file])));
  await settled();
  await tab.become("gm");
  await post("In the copy");
  await endScene();
  const copied = await chronicle.markdown();
  expect(copied).toMatch(/Said with no GM.*From the dark.*In the copy/s);
  expect(copied).not.toMatch(/After the clearing|so far/);
});
