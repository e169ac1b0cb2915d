import type { Page } from "@playwright/test";
import { openConflict } from "./card";
import { uuid } from "./index";

/** Each hidden thing holds this word, followed by its kind, so that a leak names itself. */
export const MARK = "Planted";

export const leaksIn = (text: string) => [...new Set(text.match(new RegExp(`${MARK}[A-Z]\\w+`, "g")))];

/** Plants the mark in every kind of actor, token and message that Foundry can hide from Player 1. */
export function plantInFoundry(gm: Page) {
  return gm.evaluate(async (mark) => {
    const player = game.users.getName("Player 1").id;
    const npc = (kind, more = {}) =>
      Actor.create({
        name: `${mark}${kind}`,
        type: "majorNpc",
        ownership: { default: 0 },
        system: { strengths: [`${mark}${kind}Strength`] },
        ...more,
      });
    const unshared = await npc("Unshared");
    await npc("Excluded", { ownership: { default: 2, [player]: 0 } });
    const face = await npc("Face", { type: "face" });
    await npc("Pc", { type: "pc", system: {} });

    const scene = await Scene.create({ name: "Village" });
    const base = await npc("Base");
    const token = (name, more) => ({ name, actorId: base.id, disposition: 0, ...more });
    const tokens = await scene.createEmbeddedDocuments("Token", [
      token(`${mark}HiddenToken`, { hidden: true, displayName: 50 }),
      token(`${mark}SecretToken`, { disposition: -2, displayName: 50 }),
      token(`${mark}UnnamedToken`, { displayName: 40 }),
      token("A masked stranger", { displayName: 50 }),
    ]);

    await ChatMessage.create({ content: `${mark}Whisper`, whisper: [game.user.id] });
    return [unshared, face, ...tokens.map(({ actor }) => actor)].map((actor) => actor.uuid);
  }, MARK);
}

/** Plants it in what Spark keeps for the GM: notes, secret blocks, sample Agendas and the prep. */
export function plantInSpark(gm: Page, face: string) {
  return gm.evaluate(
    async ([mark, at, hiddenFace]) => {
      const { send } = await game.system.api.extension.loadKit();
      const prep = (type, fields = {}) => send("prep", at, { type, ...fields });
      const setting = fromUuidSync(at);
      const prose = {
        notes: `<p>${mark}Notes</p>`,
        description: `<p>Known.</p><section class="secret" id="secret-1"><p>${mark}Block</p></section>`,
      };
      const [saika, guild] = setting.items.filter(({ type }) => type === "faction");
      await saika.update({ system: { ...prose, face: hiddenFace, faceName: `${mark}Face` } });
      for (const name of ["NeoNihon", "Suki", "Kikuchiyo the Cruel"])
        await game.actors.getName(name).update({ system: prose });

      await prep("writeNotes", { text: `${mark}Prep` });
      await prep("draftAgenda", { faction: saika.id, text: `${mark}Draft` });
      await prep("addCard");
      await prep("writeCard", { card: setting.system.prep.cards[0].id, part: "tilt", text: `${mark}Card` });
      await prep("secretTie", { from: saika.id, to: guild.id, text: `${mark}Tie` });
      await prep("addHiddenNpc", { name: `${mark}Prepped`, strength: `${mark}PreppedStrength` });
      await prep("addFaction", {
        name: `${mark}Faction`,
        faceName: `${mark}ItsFace`,
        agenda: `${mark}Agenda`,
        hidden: true,
      });
    },
    [MARK, uuid("NeoNihon"), face],
  );
}

/** Plants it in a hidden page of the episode's journal entry, and in a secret block of an open one. */
export function plantInJournal(gm: Page) {
  return gm.evaluate(async (mark) => {
    const [entry] = game.journal.contents;
    await entry.createEmbeddedDocuments("JournalEntryPage", [
      { name: `${mark}Title`, text: { content: `<p>${mark}Page</p>` }, ownership: { default: 0 } },
      {
        name: "Rumours",
        text: { content: `<p>Open.</p><section class="secret"><p>${mark}PageBlock</p></section>` },
      },
    ]);
  }, MARK);
}

/** Plants it in what only a file for another GM holds: a sample Agenda, a hidden Talent and a Face's Strength. */
export function plantForAnotherGM(gm: Page) {
  return gm.evaluate(async (mark) => {
    const [, guild] = game.actors.getName("NeoNihon").itemTypes.faction;
    const face = await Actor.create({
      name: "Kei",
      type: "face",
      system: { strengths: [`${mark}Strength`] },
    });
    await guild.update({ system: { agendas: [`${mark}Sample`], face: face.uuid } });
    await Item.create({ name: `${mark}Talent`, type: "talent", ownership: { default: 0 } });
  }, MARK);
}

/**
 * Plants it in the first Faction while that is in play: in its name, its Face and its Agenda, in its organisation,
 * and in Gisaku's history. Resolves with its id.
 */
export function plantInPlay(gm: Page) {
  return gm.evaluate(async (mark) => {
    const [faction] = game.actors.getName("NeoNihon").itemTypes.faction;
    const name = `${mark}Known`;
    const face = await Actor.create({ name: `${mark}KnownFace`, type: "face" });
    await faction.update({ name, system: { face: face.uuid, faceName: face.name } });
    await game.system.api.table.send({
      type: "writeAgenda",
      faction: faction.id,
      text: `${mark}KnownAgenda`,
    });
    const organisation = { type: "spark-companions.organisation", ownership: { default: 2 } };
    await Actor.create({ ...organisation, name: `${mark}Organisation`, system: { faction: faction.uuid } });
    await Actor.create({ ...organisation, name: "The Ferry Guild" });
    const history = [
      { question: "Who wronged you?", answer: `${mark}Answer`, about: faction.uuid, aboutName: name },
      { question: "Who pays you?", answer: `${mark}ReadyAnswer`, about: "", aboutName: face.name },
      { question: "Whom do you trust?", answer: "Nobody" },
    ];
    await game.actors.getName("Gisaku").update({ system: { history } });
    return faction.id;
  }, MARK);
}

/** Plants it in a Conflict whose card is whispered to the GM, as earlier versions allowed. `look` runs in mid-roll. */
export async function playPrivateConflict(gm: Page, look: () => Promise<void>) {
  await gm.evaluate(async () => {
    const card = game.messages.get(await game.system.api.conflict.open());
    const source = { ...card.toObject(), whisper: [game.user.id] };
    await card.delete();
    await ChatMessage.create(source);
  });
  const conflict = await openConflict(gm);
  for (const name of ["Shimura", "NeoNihon"])
    await conflict.send(gm, "declare", name, { text: `${MARK}Private${name}`, attribute: "mind" });
  await conflict.send(gm, "roll", "Shimura", { face: 1 });
  await look();
  await conflict.send(gm, "roll", "NeoNihon", { face: 6 });
  await conflict.send(gm, "endBidding");
  await conflict.send(gm, "pay", "NeoNihon", { influence: 1 });
}
