import { CHANNEL } from "../../../data/id";
import { t } from "../../../foundry/i18n";
import { onChannel } from "../../../foundry/sync/connection";
import { send } from "../../../foundry/sync/referee";
import { isRefusal } from "../../../rules/refusal";
import { passed, untried, eventually, expectData, expectThat } from "../check";
import { change, HIDDEN, type Check } from "../scratch";

interface Pong {
  kind?: unknown;
  from?: unknown;
  to?: unknown;
}

export const connectionChecks = {
  async writesTogether(scratch) {
    const [actor, item] = await Promise.all([
      scratch.actor(),
      scratch.store("Item", (mark) => Item.create({ ...mark, ...HIDDEN, type: "faction" })),
    ]);
    await Promise.all([
      change(item, { system: { mandate: "first", belief: "kept" } }),
      change(actor, { system: { weakness: "beside" } }),
      change(item, { system: { mandate: "second" } }),
    ]);
    expectData(item.toObject(), { system: { mandate: "second", belief: "kept" } }, "Item");
    expectData(actor.toObject(), { system: { weakness: "beside" } }, "Actor");
  },

  async serverCopy(scratch) {
    const actor = await scratch.actor();
    const stored = actor.toObject();
    // This tab's copy is made to differ, as one that has missed an update would.
    actor.updateSource({ sort: stored.sort + 1 });
    // Only for a moment: a reconnection that found the difference would reload the page.
    setTimeout(() => actor.updateSource({ sort: stored.sort }));
    // Foundry's types have `get` return a list of promises, where it returns the promise of a list.
    const read = (options: object): unknown =>
      CONFIG.DatabaseBackend.get(
        Actor.implementation,
        { query: { _id__in: [actor.id] }, ...options },
        game.user,
      );
    const [copy, ...others] = (await read({})) as Actor.Implementation[];
    const [indexed] = (await read({ index: true, indexFields: ["_stats.modifiedTime"] })) as object[];
    const { sort, _stats } = stored;
    const system: unknown = stored.system;
    const wanted = { sort, system, _stats: { modifiedTime: _stats.modifiedTime } };
    expectData(copy?.toObject(), wanted, "DatabaseBackend#get");
    expectData({ others: others.length }, { others: 0 }, "DatabaseBackend#get, _id__in");
    expectData(indexed, { _stats: wanted._stats }, "DatabaseBackend#get, index");
  },

  /** Only the referee can say that it has no such desk, and saying so writes nothing. */
  async referee() {
    const started = Date.now();
    const answer = await send("diagnose", null).catch((error: unknown) => {
      if (isRefusal(error) && error.key === "Referee.Refusal.NoDesk") return error;
      throw error;
    });
    expectThat(isRefusal(answer), "Referee");
    return passed(t("Diagnose.Detail.Answered", { milliseconds: Date.now() - started }));
  },

  async socketSender(scratch) {
    if (!game.users.some(({ active, isSelf }) => active && !isSelf))
      return untried(t("Diagnose.Detail.Alone"));
    const pongs: { to: unknown; isVouchedFor: boolean }[] = [];
    const listen = (message: unknown, sender: string): void => {
      const pong = message as Pong | null;
      if (pong?.kind === "pong" && pong.from !== game.user.id)
        pongs.push({ to: pong.to, isVouchedFor: sender === pong.from });
    };
    scratch.afterwards(onChannel(listen));
    game.socket.emit(CHANNEL, { kind: "ping" });
    await eventually(() => pongs.length > 0, "game.socket.emit");
    // Another GM's run may be answered at the same time.
    const own = await eventually(
      () => pongs.find(({ to }) => to === game.user.id),
      "game.socket.on: senderId",
    );
    expectThat(own.isVouchedFor, "game.socket.on: senderId");
    return undefined;
  },
} satisfies Record<string, Check>;
