import { Store } from "../preview/server/store";
import { guideCast } from "../scripts/demo/cast";
import { FORMAT } from "../src/data/stored";
import { ANDO, Game, GISAKU, GM, idOf, MemoryWorld, SHIMURA } from "../tests/unit/support/game";

const SCENES = 4;
const PEOPLE = [GM, SHIMURA, GISAKU, ANDO];

async function playScene(game: Game, number: number, lines: number) {
  await game.table("rollFraming");
  for (const part of ["platform", "tilt", "question"])
    await game.table("write", { part, text: `The ${part} of a scene on the mountain road` });
  for (let line = 0; line < lines; line++)
    game.world.say(`Line ${line}: the rice is not in yet, and the pass is shut.`);
  const [winner, loser] = [PEOPLE[1 + (number % 3)], PEOPLE[1 + ((number + 1) % 3)]];
  await game.open();
  await game.between({ [winner]: 4, [loser]: 1 });
  await game.conflict("pass", loser);
  await game.conflict("pay", winner, { influence: 1 });
  await game.table("moveOn");
  for (const actor of PEOPLE) {
    const belief = game.world.live(actor).items.find(({ type, system }) => type === "belief" && system.token);
    await game.table("claim", { actor, belief: belief._id });
  }
  await game.table("endScene");
}

/** Plays a campaign with the real desks, and stores it as a preview world, with all of its chat. Each scene has `lines` of dialogue. */
export async function storeCampaign(directory: string, episodes: number, lines = 0) {
  const store = new Store(directory);
  const [gm, ...players] = store.all("User");
  const game = new Game(new MemoryWorld(guideCast(players.map(({ _id }) => _id))));
  game.fallback = (die) => 1 + Math.floor(Math.random() * die);
  const factions = ["FactionA00000000", "FactionB00000000", "FactionC00000000", "FactionD00000000"];
  for (const _id of factions) game.world.put("Item", { _id, name: _id.slice(0, 8), type: "faction" }, GM);
  for (const actor of PEOPLE) await game.table("seat", { actor });
  for (let episode = 1; episode <= episodes; episode++) {
    if (episode > 1) await game.table("settleAgendas");
    for (const faction of factions)
      await game.table("writeAgenda", { faction, text: `Seize the pass in episode ${episode}` });
    await game.table("goTo", { phase: "framing" });
    for (let scene = 0; scene < SCENES; scene++) await playScene(game, scene, lines);
    await game.table("goTo", { phase: "reflecting" });
    await game.table("nextEpisode");
  }
  if (episodes > 0) await game.table("settleAgendas");
  await game.table("goTo", { phase: "collaborating" });

  // Otherwise the GM's tab would store every document again, in the middle of what is measured.
  store.put("Setting", { _id: "WorldFormat00000", key: "spark-rpg.format", value: String(FORMAT) });
  for (const [createdTime, { uuid, ...document }] of [...game.world.documents.values()].entries()) {
    const [name] = uuid.split(".");
    store.put(name, {
      ...document,
      _stats: { createdTime },
      ...(name === "ChatMessage" && { author: gm._id, rolls: [] }),
    });
  }
  for (const { serial, line } of game.world.said) {
    store.put("ChatMessage", {
      _id: line.message,
      type: "base",
      style: 2,
      author: players[0]._id,
      speaker: { actor: idOf(line.name), alias: line.name },
      content: `<p>${line.text}</p>`,
      flags: { "spark-rpg": { campaign: GM, serial } },
      _stats: { createdTime: line.time },
    });
  }
}
