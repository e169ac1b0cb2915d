/** While no GM is connected, a player's screens show the stored world with the waiting moves played on top. */
import { t } from "../../foundry/i18n";
import { report } from "../../foundry/notify";
import { heldStore, waitingMoves } from "../../foundry/sync/held";
import { actorAt } from "../../foundry/lookup";
import { withDefaults, world } from "../../foundry/world";
import { Forecast } from "../../referee/forecast";
import type { HeldMove } from "../../referee/held";
import type { WorldView } from "../../referee/world";
import type { Refusal } from "../../rules/refusal";
import { documentHooks, watchEach } from "../../ui/watch";
import { redrawWindows } from "../../ui/windows/live-window";
import { after } from "../../util/deadline";

/** Undefined while no move waits. */
let forecast: Forecast | undefined;
let waiting: HeldMove[] = [];
/** Whether the stored world has changed under the forecast. */
let isStale = false;
let updated = Promise.resolve();

const current = (): WorldView => forecast?.world ?? world;

/** The world as this user's screens show it. */
export const seen: WorldView = {
  get: (uuid) => current().get(uuid),
  list: <System>(documentName: string, type: string, where?: (system: System) => boolean, key?: string) =>
    current().list(documentName, type, where, key),
  shown: (actor) => current().shown(actor),
  dialogue: (setting, scene) => world.dialogue(setting, scene),
  setting: () => current().setting(),
  option: (key) => world.option(key),
  get language() {
    return world.language;
  },
};

export const hasWaitingMoves = (): boolean => forecast !== undefined;

/** Whether a document exists only through a waiting move. */
export const isYetToBeMade = (uuid: string): boolean =>
  hasWaitingMoves() && seen.get(uuid) !== undefined && !world.get(uuid);

/** Why a waiting move no longer fits. Undefined once a GM is connected, since the referee then decides. */
export const misfitOf = ({ id }: HeldMove): Refusal | undefined =>
  game.users.activeGM ? undefined : forecast?.misfits.get(id);

/** Everyone's waiting moves that still fit, in order. */
export const fittingMoves = (): HeldMove[] => waiting.filter((move) => !misfitOf(move));

async function update(): Promise<void> {
  // A GM is shown what is stored, as her own browser is about to play the moves.
  const moves = game.user.isGM ? [] : waitingMoves();
  const done = forecast?.moves ?? [];
  const goesOn = !isStale && done.every((id, index) => moves[index]?.id === id);
  if (moves.length === done.length && (goesOn || !forecast)) return;
  // In mid-settlement every move would be refused. The settlement's last write brings us back here.
  if (moves.length > 0 && game.users.activeGM && world.unsettled().length > 0) return;
  isStale = false;
  const ports = { after, t, report, withDefaults, senderOf: heldStore.senderOf };
  const next = goesOn && forecast ? forecast : new Forecast(world, ports);
  for (const move of moves.slice(next.moves.length)) await next.play(move);
  forecast = moves.length > 0 ? next : undefined;
  waiting = moves;
  redrawWindows();
}

/** Resolves once `seen` shows the moves that wait now. */
export function showWaitingMoves(): Promise<void> {
  updated = updated.then(update).catch(report);
  return updated;
}

export function followWaitingMoves(): void {
  watchEach(["ready", "updateUser", "userConnected"], () => void showWaitingMoves());
  watchEach([...documentHooks("Actor", "Item", "Setting", "ChatMessage"), "deleteUser"], (subject) => {
    if (!forecast || (subject instanceof ChatMessage && subject.type !== "conflict")) return;
    isStale = true;
    void showWaitingMoves();
  });
}

/** An actor's portrait, also if a waiting move has yet to make the actor. It doesn't ask who may see it. */
export const portraitOf = (actor: string): string => actorAt(actor)?.img ?? seen.shown(actor).img;
