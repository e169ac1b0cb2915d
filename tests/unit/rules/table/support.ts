import { situationOf } from "../../../../src/referee/table/situation";
import { consequencesOf } from "../../../../src/rules/table/play";
import { ANDO, Game, GISAKU, GM, idOf, SHIMURA } from "../../support/game";

export const PCS = [SHIMURA, GISAKU, ANDO];
export const PEOPLE = [GM, ...PCS];
export const BELIEFS = [1, 2, 3].map((number) => idOf(`Belief${number}`));
export const FACTIONS = ["Saika", "Guild", "Temple"].map(idOf);

/** The guide's table, seated, with three Factions and their first Agendas. */
export class Episode extends Game {
  static async in(phase: string, pcs = PCS) {
    const game = new Episode();
    for (const actor of pcs) await game.table("seat", { actor });
    for (const _id of FACTIONS) {
      game.world.put("Item", { _id, name: _id.replaceAll("0", ""), type: "faction" }, GM);
      await game.table("writeAgenda", { faction: _id, text: "A plan" });
    }
    if (phase === "advancing") await game.table("goTo", { phase: "reflecting" });
    await game.table("goTo", { phase });
    return game;
  }

  get now() {
    return this.sheet(GM).table;
  }

  get situation() {
    return situationOf(this.world, this.world.setting());
  }

  get influence() {
    return PEOPLE.map((actor) => this.world.live(actor)?.system.influence);
  }

  /** The records in the journal, in order. */
  get records() {
    return this.world
      .all("JournalEntry")
      .flatMap(({ pages }) => pages.map(({ flags }) => flags["spark-rpg"].record));
  }

  tokens(actor: string) {
    return this.world.live(actor).items.filter(({ system }) => system.token).length;
  }

  harm(actor: string) {
    return Object.values(this.sheet(actor).attributes).map(({ harm }) => harm);
  }

  set(actor: string, system: object) {
    this.world.edit(actor, { system });
  }

  /** Leaves a person only the token of their first Belief. */
  lastToken(actor: string) {
    for (const belief of BELIEFS.slice(1)) this.set(`${actor}.Item.${belief}`, { token: false });
  }

  refused(type: string, fields: object = {}, by?: string) {
    return this.refusal(() => this.table(type, fields, by));
  }

  /** What the screen would ask about first, by the last words of each key. */
  asks(type: string, fields: object = {}) {
    const command = { type, ...fields } as never;
    return consequencesOf(this.situation, command).map(({ key }) => key.replace("Consequence.", ""));
  }

  get chat() {
    return JSON.stringify(this.world.all("ChatMessage"));
  }

  clearChat() {
    for (const { uuid } of this.world.all("ChatMessage")) this.world.remove(uuid);
  }

  /** The GM writes each part, as "Ford platform" and so on. */
  async frame(name: string, parts = ["platform", "tilt", "question"]) {
    for (const part of parts) await this.table("write", { part, text: `${name} ${part}` });
  }

  /** Ando wins a Conflict against Gisaku, for 1 Influence. */
  async fight() {
    await this.open();
    await this.between({ [GISAKU]: 3, [ANDO]: 4 });
    await this.conflict("endBidding");
    await this.conflict("pay", ANDO, { influence: 1 });
  }

  async close() {
    await this.table("goTo", { phase: "closing" });
    await this.table("endScene");
  }

  async inspire(from: string, actor: string, wording = `After ${this.newId()}`) {
    await this.table("inspire", { actor: from, target: actor });
    await this.table("accept", { actor, from, belief: BELIEFS[0], wording });
  }

  owed(actor: string, kind: string) {
    return this.now.owed.find((each) => each.actor === actor && each.kind === kind)?.id;
  }
}
