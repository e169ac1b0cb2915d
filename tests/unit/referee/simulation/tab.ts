import { Client } from "../../../../src/referee/client";
import { Connection, type ConnectionPorts } from "../../../../src/referee/connection";
import type { HeldMove } from "../../../../src/referee/held";
import { TIMING, type Message } from "../../../../src/referee/protocol";
import { Referee, type RefereePorts } from "../../../../src/referee/referee";
import { uuidOf } from "../../../../src/referee/world";
import { isRefusal } from "../../../../src/rules/refusal";
import { withDefaults } from "../lone-referee";
import { Line, LOST } from "./line";
import { Replica, type Entry } from "./replica";
import { GMS, type Server } from "./server";
import { DESKS } from "./start";

/** Changes what a tab is given, to show that a safeguard is needed. */
export interface Sabotage {
  referee?: (ports: RefereePorts) => Partial<RefereePorts>;
  connection?: Partial<ConnectionPorts>;
  message?: (message: Message) => Message;
  /** Makes the faults that it guards against more frequent, so that no lucky seed is needed. */
  odds?: Server["odds"];
}

class WriteFailed extends Error {}

/** A browser tab, wired as in src/foundry, with its own view of the world. */
export class Tab {
  id: string;
  isGM: boolean;
  view: Replica;
  line: Line;
  connection: Connection;
  client: Client;
  referee?: Referee;
  alive = true;
  /** Whether the server takes it to be connected. */
  counted = true;
  /** The requests that it is waiting for. */
  waiting = new Set<string>();
  lastRequest = "";
  #awake = 0;
  #timersFirst = false;
  #catchingUp = 0;

  constructor(
    private readonly server: Server,
    readonly user: string,
    private readonly sabotage: Sabotage = {},
  ) {
    server.clock.calm = false;
    this.id = server.newId();
    this.isGM = GMS.includes(user);
    this.view = new Replica(server.world);
    this.line = new Line(server, this.task.bind(this), this.#take);
    server.tabs.push(this);
    server.countTabs(user);
    this.connection = new Connection({
      after: this.#after,
      now: () => server.clock.now,
      ping: () => this.line.ask(() => undefined),
      matchesServer: async () => this.view.matches(await this.line.ask(() => new Replica(server.world))),
      callGms: () => server.relay({ kind: "rollCall" }, this),
      isDeputy: () => this.isGM && this.activeGM !== user,
      onChange: this.#followConnection,
      ...sabotage.connection,
    });
    const clockError = server.chance.between(-90_000, 90_000);
    this.client = new Client({
      broadcast: this.#broadcast,
      after: this.#after,
      now: () => server.clock.now + clockError,
      world: this.view,
      newId: () => (this.waiting.add((this.lastRequest = server.newId())), this.lastRequest),
      gmConnected: () => Boolean(this.activeGM),
      isCurrent: () => this.isCurrent,
      ping: () => this.line.ask(() => undefined),
    });
    this.#pulse();
    if (!this.isGM) return;
    const ports = this.#refereePorts();
    this.referee = new Referee({ ...ports, ...sabotage.referee?.(ports) });
    this.referee.election.claim();
  }

  get activeGM() {
    return GMS.find((gm) => gm === this.user || this.view.online.has(gm));
  }

  get isCurrent() {
    return this.connection.state === "current";
  }

  get online() {
    return this.line.isUp;
  }

  #broadcast = (message: Message) => {
    if (this.online) this.server.relay(message, this);
    if (this.alive) this.hear(message, this.user);
  };

  #after = (milliseconds: number, action: () => void) => {
    let due: (() => void) | undefined = action;
    const cancel = this.server.clock.after(milliseconds, () => this.task(() => due?.(), true));
    return () => (due = cancel());
  };

  #pulse = () => {
    void this.connection.pulse();
    this.#after(TIMING.watch, this.#pulse);
  };

  /** A tab that has missed something reloads. */
  #followConnection = () => {
    const { server, user, sabotage } = this;
    this.referee?.election.review();
    if (this.isCurrent) server.count("recoveriesWithoutReload");
    if (this.connection.state !== "behind") return;
    server.count("reloads");
    this.kill();
    server.clock.after(server.chance.between(100, 2000), () => new Tab(server, user, sabotage));
  };

  #refereePorts() {
    const { server, view, user, id } = this;
    const onDocument = (kind, uuid: string, data?: object) =>
      this.#write(() => (server.vetoes(uuid, data) ? undefined : server.world.entryFor(kind, uuid, data)));
    const world = {
      ...view,
      update: (uuid, changes) => onDocument("update", uuid, changes),
      create: (name, data, parent) => onDocument("create", uuidOf(name, data._id, parent), data),
      delete: (uuid) => onDocument("delete", uuid),
      setUnpaid: (value) => this.#write(() => ({ store: "settings", key: "unpaid", value })),
    };
    const held = {
      all: () => [...view.held.values()],
      senderOf: (move: HeldMove) => this.#sender(move.user),
      release: (move: HeldMove) => this.#write(() => ({ store: "held", key: move.id })),
      handBack: (move: HeldMove) => this.#write(() => ({ store: "held", key: move.id, value: move })),
    };
    const lease = {
      eligible: () => this.activeGM === user && this.isCurrent,
      held: () => view.leases.get(user) === id,
      contested: () => [...view.leases.values()].some((tab) => tab !== id),
      claim: () => this.store({ store: "leases", key: user, value: id }),
      catchUp: () => (this.#catchingUp++, this.store().finally(() => this.#catchingUp--)),
    };
    const isExpected = (error) => error instanceof WriteFailed || isRefusal(error);
    return {
      ...{ world, held, lease, withDefaults, broadcast: this.#broadcast, after: this.#after },
      ...{ newId: server.newId, now: () => server.clock.now, t: (key) => key },
      desk: async (name) => DESKS[name],
      rollDie: async (die) => ({ face: server.chance.between(1, die), json: "{}" }),
      report: (error) => void (isExpected(error) || server.problems.push(error.stack)),
    };
  }

  /** A write to this user's own document. */
  store(entry?: Entry) {
    return this.connection.guard(() => this.line.ask(() => entry && this.server.commit(entry)));
  }

  /** A write of the referee's, which anything may happen to. */
  #write(entryFor: () => Entry | undefined) {
    const { server } = this;
    const atServer = () => {
      if (server.strikes("lostWrite")) return LOST;
      const entry = entryFor();
      if (!entry || server.strikes("failedWrite")) return new WriteFailed();
      // The writer learns of its own change from the reply.
      const isLost = server.strikes("lostReply");
      server.commit(entry, this, isLost ? this : undefined);
      return isLost ? LOST : undefined;
    };
    if (server.strikes("killedBeforeWrite")) this.kill();
    const done = this.connection.guard(() => this.line.ask(atServer));
    if (server.strikes("killedAfterWrite", this.alive)) this.kill();
    if (server.strikes("cutOffInWrite", this.online)) this.cutOff(server.chance.between(100, 3000));
    return done;
  }

  #heardFrom(gm: string) {
    if (gm === this.user) return;
    if (gm === this.activeGM) this.connection.heardActiveGm();
    else if (!this.view.online.has(gm) && (this.isGM || !this.activeGM)) this.connection.heardAbsentGm();
  }

  #take = (entry: Entry & { by?: string }) => {
    this.view.take(entry);
    // Only a GM writes documents here.
    if (!("store" in entry) && entry.by) this.#heardFrom(entry.by);
    if ("store" in entry && entry.store === "leases") this.#heardFrom(entry.key);
    if ("store" in entry) {
      this.referee?.election.review();
      if (entry.store === "held") this.referee?.noticeHeld();
      if (entry.store === "online") this.client.notice();
    } else if (this.waiting.size > 0) this.client.notice();
    else this.server.clock.calm = true;
  };

  /** Runs now, or when the tab thaws. A browser may then take its timers or its messages first. */
  task(action: () => void, isTimer = false) {
    const wait = this.#awake - this.server.clock.now + (isTimer === this.#timersFirst ? 0 : 1);
    if (wait > 0) this.server.clock.after(wait, () => this.task(action, isTimer));
    else if (this.alive) action();
  }

  /** Players ignore everything but what concerns their own requests, so the rest isn't delivered. */
  caresAbout(message: Message) {
    return this.isGM || message.kind === "here" || this.waiting.has(message.id);
  }

  #sender(id: string) {
    const isGM = GMS.includes(id);
    return { id, isGM, owns: (uuid) => isGM || this.view.get(uuid)?.ownership?.[id] === 3 };
  }

  hear(sent: Message, id: string) {
    const message = this.sabotage.message?.(sent) ?? sent;
    if (message.kind === "rollCall" && this.isGM) this.#broadcast({ kind: "here" });
    if (message.kind === "here") this.#heardFrom(id);
    if (GMS.includes(id)) this.client.hear(message);
    this.referee?.hear(message, this.#sender(id));
  }

  get frozen() {
    return this.server.clock.now <= this.#awake;
  }

  get mayFreeze() {
    return this.server.clock.now > this.#awake + 3000;
  }

  freeze(milliseconds: number) {
    this.#awake = this.server.clock.now + milliseconds;
    this.#timersFirst = this.server.chance.oneIn(2);
  }

  /** Only the acting referee's view must keep within `Server.latency`. */
  get mayLag() {
    return !this.referee?.election.isRefereeing && this.#catchingUp === 0;
  }

  /** The line drops and comes back. What happened meanwhile is not sent again. */
  cutOff(milliseconds: number) {
    const { server, line } = this;
    server.clock.calm = false;
    line.cut();
    this.task(() => this.connection.disconnected());
    this.#leave();
    server.clock.after(milliseconds, () =>
      this.task(() => {
        line.isUp = this.counted = true;
        server.countTabs(this.user);
        this.connection.reconnected();
      }),
    );
  }

  close() {
    if (this.online && this.referee?.election.elected) this.server.relay({ kind: "resign" }, this);
    this.kill();
  }

  kill() {
    this.alive = false;
    this.line.cut();
    this.#leave();
  }

  /** The server takes a while to notice. */
  #leave() {
    const { server } = this;
    server.clock.after(server.chance.between(0, 3000), () => {
      this.counted = this.online;
      if (!this.alive) server.tabs = server.tabs.filter((tab) => tab !== this);
      server.countTabs(this.user);
    });
  }
}
