import { isWaiting, nextMove, type HeldMove } from "../../../../src/referee/held";
import { TIMING, WITHDRAWAL_DESK } from "../../../../src/referee/protocol";
import { hasBegun } from "../../../../src/referee/settlement";
import { Books } from "./books";
import { clickWhileAway, isFit, nextClick, type Click } from "./bots";
import { GMS, ODDS, Server } from "./server";
import { ACTORS, PEOPLE, PLAYERS } from "./start";
import { Tab, type Sabotage } from "./tab";
import { viewOf } from "./views-audit";

const CONFLICTS_PER_SCENE = 10;
export const SCENES = 10;
const TURN = 30;
const STUCK = 600_000;
/** Commands that always write, so that success without a trace is a lie. */
const SPENDING = ["boost", "pay", "adjustInfluence", "endScene", "addLine", "newCharacter"];

/** Eight players and up to three GM tabs play ten scenes, with everything going wrong. */
export class Campaign {
  server: Server;
  #books: Books;
  /** Until then, no GM comes. */
  #awayUntil = 0;

  constructor(
    readonly seed: number,
    private readonly sabotage?: Sabotage,
  ) {
    const server = (this.server = new Server(seed));
    for (const document of ACTORS) server.commit({ uuid: document.uuid, document });
    this.#books = new Books(server);
    for (const user of [...PLAYERS, ...GMS]) new Tab(server, user, sabotage);
  }

  /** Resolves with the counts of what happened, or rejects with the seed and the first problem. */
  async play() {
    const { server } = this;
    const { clock, problems } = server;
    const { audit } = this.#books;
    server.odds = { ...ODDS, ...this.sabotage?.odds };
    let stop: () => void;
    const turn = () => {
      stop = clock.after(TURN, turn);
      clock.calm = true;
      this.#mishap();
      this.#click();
      if (clock.now > this.#books.lastProgress + STUCK) problems.push("The table is stuck.");
    };
    turn();
    const isOver = () => audit.closings >= SCENES && audit.conflicts >= SCENES * CONFLICTS_PER_SCENE;
    await clock.runUntil(() => problems.length > 0 || isOver());
    stop();
    if (problems.length === 0) await this.#windDown();
    if (problems.length > 0) throw new Error(`Seed ${this.seed}: ${problems[0]}`);
    return {
      ...server.counts,
      standingSpent: audit.standingSpent,
      conflicts: audit.conflicts,
      closings: audit.closings,
    };
  }

  get #gms() {
    return this.server.tabs.filter((tab) => tab.isGM && tab.alive);
  }

  #mishap() {
    const { server } = this;
    const { chance, clock, world } = server;
    const gms = this.#gms;
    const [anyone, gm] = [chance.of(server.tabs), chance.of(gms)];
    if (server.strikes("laggingView", anyone.mayLag)) anyone.line.lag(chance.between(200, 4000));
    if (server.strikes("cutOff", anyone.online)) anyone.cutOff(chance.between(100, 6000));
    // A card that is being settled refuses to be deleted.
    if (server.strikes("deletedCard", world.documents.get(world.latestCard)?.system.pending === "")) {
      this.#books.audit.deleted(world.latestCard);
      server.commit({ uuid: world.latestCard });
    }
    if (clock.now < this.#awayUntil) return;
    if (gm && server.strikes("frozenTab", gm.mayFreeze)) gm.freeze(chance.between(200, 8000));
    if (gm && server.strikes("closedGmTab")) gm.close();
    if (server.strikes("gmsLeave")) return this.#gmsLeave(chance.between(5000, 12_000));
    if (server.strikes("newGmTab", gms.length < 3) || (gms.length < 2 && chance.oneIn(100))) {
      new Tab(server, chance.of(GMS), this.sabotage);
    }
  }

  /** Every GM leaves, and then two arrive at once. */
  #gmsLeave(milliseconds: number) {
    const { server } = this;
    for (const tab of this.#gms) tab.close();
    this.#awayUntil = server.clock.now + milliseconds;
    server.clock.after(milliseconds, () => {
      for (const user of [server.chance.of(GMS), server.chance.of(GMS)]) new Tab(server, user, this.sabotage);
    });
  }

  #click() {
    const { chance, tabs, world } = this.server;
    const { audit } = this.#books;
    const tab = chance.of(tabs);
    if (!tab.alive || tab.frozen || !tab.isCurrent || (tab.waiting.size > 0 && !chance.oneIn(30))) return;
    if (this.#tendHeld(tab)) return;
    if (!tab.activeGM) return void (chance.oneIn(8) && this.#hold(tab));
    const fit = PEOPLE.slice(1).filter((pc) => isFit(world.get(pc).system));
    const enough = audit.conflicts >= (audit.closings + 1) * CONFLICTS_PER_SCENE;
    const click = nextClick(tab, chance, enough || fit.length < 3);
    // An undo that is still on its way at the end would leave the campaign a scene short.
    if (click?.[2]?.type === "undoClosing" && tab.view.setting().system.table.closings >= SCENES - 1) return;
    if (click) void this.#send(tab, click);
  }

  /** A player goes by their own view, and so builds on the others' waiting moves. */
  async #hold(tab: Tab) {
    const { server } = this;
    server.clock.calm = false;
    const click = clickWhileAway(tab, (await viewOf(tab.view)).world, server.chance);
    if (!click) return;
    const id = server.newId();
    this.#books.send(id, click, tab.user);
    void this.#storeMove(tab, id, click);
  }

  #storeMove(tab: Tab, id: string, [desk, given, command = { type: "open" }]: Click) {
    const target = given ?? `ChatMessage.${id}`;
    return this.#storeHeld(tab, id, () =>
      nextMove([...tab.view.held.values()], { id, user: tab.user, desk, target, command }),
    );
  }

  /** Puts away a move that came back, or now and then withdraws one. */
  #tendHeld(tab: Tab) {
    const { server } = this;
    const move = [...tab.view.held.values()].find(({ user }) => user === tab.user);
    if (!move || (isWaiting(move) && (tab.activeGM || !server.chance.oneIn(60)))) return false;
    void this.#withdraw(tab, move);
    return true;
  }

  async #withdraw(tab: Tab, move: HeldMove) {
    if (!(await this.#storeHeld(tab, move.id, () => undefined)) || !isWaiting(move)) return;
    const isInTime = tab.activeGM
      ? (await this.#send(tab, [WITHDRAWAL_DESK, move.target, move.id])) === "done"
      : !hasBegun(tab.view.get(move.target), move.id);
    this.server.count(isInTime ? "heldWithdrawn" : "heldWithdrawnTooLate");
    if (isInTime) this.#books.end(move.id, "withdrawn");
  }

  async #storeHeld(tab: Tab, id: string, value: () => object | undefined) {
    this.server.clock.calm = false;
    tab.waiting.add(id);
    try {
      await tab.store({ store: "held", key: id, value: value() });
      return true;
    } catch {
      this.server.count("refused");
      return false;
    } finally {
      tab.waiting.delete(id);
    }
  }

  async #send(tab: Tab, click: Click) {
    const { server } = this;
    const [desk, target, command] = click;
    server.clock.calm = false;
    tab.lastRequest = "";
    let isHeld = false;
    const hold = async (id: string) => {
      isHeld = true;
      server.count("heldAsGmLeft");
      await this.#storeMove(tab, id, click);
      return "";
    };
    const mayHold = !tab.isGM && ["table", "conflict"].includes(desk) && command?.type !== "roll";
    const sending = tab.client.send(desk, target, command, mayHold ? hold : undefined);
    const id = tab.lastRequest;
    this.#books.send(id, click, tab.user);
    server.count("commands");
    try {
      await sending;
      if (isHeld) return "held";
      if (target === null) this.#books.end(id, "answered");
      if (SPENDING.includes(command?.type) && !this.#books.applied.has(id))
        server.problems.push(`A ${command.type} was confirmed, but lost.`);
      return "done";
    } catch ({ key }) {
      // After no answer, a command may have been applied already, and the user is told so.
      const isUncertain = /NoAnswer|Begun/.test(key);
      server.count(isUncertain ? "unanswered" : "refused");
      // So may one whose card has since been deleted, with all that it remembered.
      this.#books.end(id, isUncertain || key.endsWith(".Gone") ? "given up on" : "refused");
      return key;
    } finally {
      tab.waiting.delete(id);
    }
  }

  /** Once the faults stop, everyone is answered, nothing is half done, and all see the same. */
  async #windDown() {
    const { server } = this;
    const { clock, world, problems } = server;
    const { audit, desks } = this.#books;
    server.odds = {};
    await clock.run(2 * TIMING.giveUp);
    // Foundry doesn't say again who is connected, so a tab that was cut off may be wrong about that.
    if (!server.tabs.some((tab) => tab.referee?.election.elected)) new Tab(server, GMS[0], this.sabotage);
    await clock.run(TIMING.longestWait);
    const setting = world.setting().uuid;
    const answers = [];
    for (const tab of server.tabs) {
      const seat = { type: "seat", actor: tab.isGM ? setting : `Actor.${tab.user}` };
      void this.#send(tab, ["table", setting, seat]).then((answer) => answers.push(answer));
    }
    await clock.run(2 * TIMING.giveUp);

    const { tabs } = server;
    const pages = world.list("JournalEntry", undefined).flatMap((entry) => entry.pages);
    const checks = {
      "A client is not answered.": answers.filter((answer) => answer === "done").length === tabs.length,
      "A client still waits.": tabs.every((tab) => tab.waiting.size === 0),
      "A settlement is half done.": world.unsettled().length === 0,
      "A held move still waits.": ![...world.held.values()].some(isWaiting),
      "There isn't exactly one referee.":
        tabs.filter((tab) => tab.referee?.election.isRefereeing).length === 1,
      "The journal hasn't one page for each Closing.": pages.length === audit.closings,
      "The clients disagree.": tabs.every(({ view }) => view.matches(world)),
    };
    problems.push(...Object.keys(checks).filter((problem) => !checks[problem]));
    problems.push(...[audit, desks].flatMap((each) => each.discrepancy(world) ?? []));
    problems.push(...[(await this.#books.views.discrepancy()) ?? []].flat());
  }
}
