// Plays each ready-made season from the quick start to the Advancing after its last episode, by two endings.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { Screen } from "../../support/screen";
import { emptyWorld } from "../../support/welcome";

const attributesOf = ({ attributes }: Element) => [...attributes].map(({ value }) => value);
const yamlAt = (path: string) => parse(readFileSync(path, "utf8"));

const PUBLISHED = readdirSync("packs")
  .filter((id) => existsSync(`packs/${id}/episodes`))
  .map((id) => ({
    name: id,
    starter: yamlAt(`packs/${id}/journal/starter.yaml`).starter,
    episodes: readdirSync(`packs/${id}/episodes`)
      .map((file) => yamlAt(`packs/${id}/episodes/${file}`).episode)
      .sort((a, b) => a.number - b.number),
  }));

const FILE = readFileSync("tests/fixtures/settings/saltmarsh-season.json", "utf8");
const IMPORTED = { ...JSON.parse(FILE), name: "a setting file", file: FILE };

/** A quick start for one player, who has a ready PC, or else a new one. No window is open, so that it is quick. */
async function begin({ name, file }) {
  const { played, tab } = await emptyWorld();
  const id = file ? (await tab.api.sharing.import(new Blob([file]))).id : name;
  await tab.api.setup.quickStart({ setting: id, players: 1 });
  const { uuid, system } = played.world.setting();
  const pc = system.setup.ready[0]?.slice("Actor.".length);
  await played.send("setup", uuid, pc ? { type: "claim", id: pc } : { type: "newCharacter" }, "brian");
  const send = (desk: string, type: string, fields = {}) => played.send(desk, uuid, { type, ...fields });
  const chat = new Map<string, string>();

  /** The player's Table. None of these texts is on it, in the chat, or in an actor's name. */
  async function playerSees(secrets: (string | undefined)[] = []) {
    await tab.become("brian");
    const { element } = await tab.open("table");
    const words = [element.textContent, ...[...element.querySelectorAll("*")].flatMap(attributesOf)].join();
    for (const message of game.messages.filter(({ id, visible }) => visible && !chat.has(id)))
      chat.set(message.id, (await message.renderHTML()).textContent);
    const names = game.actors.filter(({ visible }) => visible).map((actor) => actor.name);
    const elsewhere = [...chat.values(), ...names].join();
    const lines = secrets.flatMap((text) => text?.trim().split("\n") ?? []).filter(Boolean);
    expect(lines.filter((it) => words.includes(it) || elsewhere.includes(it))).toEqual([]);
    await tab.become("gm");
    return new Screen(element);
  }

  /** Plays an episode of one scene, from its first card to Reflecting. */
  async function play({ frames, npcs }) {
    const [{ title, question }, ...others] = frames;
    await send("table", "goTo", { phase: "framing" });
    const card = played.sheet(uuid).prep.cards.find((each) => each.title === title);
    await send("prep", "useCard", { card: card.id });
    const secrets = [
      ...frames.map(({ note }) => note),
      ...others.map(({ tilt }) => tilt),
      ...npcs.map(({ secret }) => secret),
    ];
    expect((await playerSees(secrets)).text).toContain(question);
    await send("table", "goTo", { phase: "closing" });
    await send("table", "endScene");
    await send("table", "goTo", { phase: "reflecting" });
  }

  async function advance() {
    await send("table", "nextEpisode");
    await send("table", "settleAgendas");
  }

  return { tab, send, playerSees, play, advance, table: () => played.sheet(uuid).table };
}

describe.each([...PUBLISHED, IMPORTED])("the season of $name", (season) => {
  test.each(["first", "last"])(
    "is played by its %s endings, and a player sees none of the prep",
    async (which) => {
      const { tab, send, playerSees, play, advance, table } = await begin(season);
      await play(season.starter);

      for (const [index, episode] of season.episodes.entries()) {
        const ending = which === "first" ? 0 : episode.endings.length - 1;
        const { catalyst, focus } = episode.endings[ending];
        await send("prep", "addEpisode", { episode: index + 2, ending });
        await advance();
        const secrets = [catalyst, focus.text, episode.mystery.answer, episode.finale];
        expect((await playerSees(secrets)).text).toContain(`Episode ${index + 2}`);
        const npc = game.actors.getName(episode.npcs[0].name);
        expect(npc.testUserPermission(game.users.getName("Player 1"), "LIMITED")).toBe(false);

        await send("prep", "useAgendas");
        const agendas = table().agenda.lines.filter(({ text }) => text);
        expect(agendas).toHaveLength(3);
        expect(agendas.filter((agenda) => agenda.focus)).toMatchObject([{ text: focus.text }]);
        await play(episode);
      }

      await advance();
      expect((await playerSees()).texts(".sp-agenda-outcome")).toHaveLength(3);
      const exported = (secrets: boolean) => tab.api.sharing.export(undefined, { secrets });
      expect(JSON.parse(await exported(true)).episodes).toHaveLength(season.episodes.length);
      expect(await exported(false)).not.toMatch(/"(episodes|secret|note)":/);
      await tab.become("brian");
      const open = game.packs.filter(({ visible }) => visible).map(({ collection }) => collection);
      expect(open.filter((pack) => pack.endsWith("-episodes"))).toEqual([]);
    },
  );
});

test("when the next Agendas are due, the Table leads the GM to the season's next episode", async () => {
  const { tab, send, playerSees, advance } = await begin(PUBLISHED[0]);
  const offer = "Use the ready-made episode";
  await send("table", "goTo", { phase: "reflecting" });
  await advance();
  expect((await playerSees()).buttons).not.toContain(offer);
  const table = await tab.open("table");
  await table.press(offer);
  await tab.part("#spark-prep .sp-prep-episode[open] .sp-prep-endings button").press();
  await expect.poll(() => table.buttons).not.toContain(offer);
});
