import { campaignActors } from "../../foundry/campaign";
import { fittingMoves, isYetToBeMade, seen } from "../../campaign/table/waiting";
import { controlledPeople, isUnattended } from "../../campaign/people/people";
import { isPlayed, isSpectator } from "../../foundry/players";
import { playStyle } from "../../foundry/settings";
import { seenAs } from "../../foundry/visibility";
import { actorAt } from "../../foundry/lookup";
import { situationOf } from "../../referee/conflict/situation";
import type { WorldView } from "../../referee/world";
import type { Participant, ConflictSituation } from "../../rules/conflict/move";
import { play, type ConflictCommand } from "../../rules/conflict/play";
import { hasSpoken, type Conflict } from "../../rules/conflict/state";
import { current } from "../../rules/conflict/view";
import { memoize } from "../../util/memoize";
import { SMALL, type CommandButton } from "../../ui/forms/command";
import { Viewer } from "../../ui/viewer";
import { WORLD_HOOKS, watchEach } from "../../ui/watch";
import { fallingDice, shownData } from "./dice-so-nice";

let sheets: WorldView | undefined;

/** A card changes far more often than the sheets do, so each is copied once, until one of them changes. */
function readSheets(): WorldView {
  const setting = seen.setting();
  return {
    ...seen,
    get: memoize((uuid) => seen.get(uuid)),
    // The card stores the names that everyone may see. This user may know more, or less.
    shown: memoize((uuid) => (isYetToBeMade(uuid) ? seen.shown(uuid) : seenAs(actorAt(uuid)))),
    setting: () => setting,
  };
}

watchEach(WORLD_HOOKS, () => (sheets = undefined));

/** A Conflict as this user sees it now. */
export class ConflictViewer extends Viewer<ConflictSituation, ConflictCommand> {
  readonly conflict: Conflict;
  readonly sheets: WorldView;

  /** `hasFields` is for a window. Nobody types in the chat, where Foundry replaces the card at each change. */
  constructor(
    readonly message: ChatMessage.Implementation,
    readonly hasFields = false,
  ) {
    const stored = situationOf((sheets ??= readSheets()), shownData(message));
    const conflict = current(stored);
    super(
      { ...stored, conflict },
      { play, stamp: (command) => ({ ...command, turn: conflict.turn }), canBeHeld: true },
    );
    this.conflict = conflict;
    this.sheets = sheets;
  }

  /**
   * A button that is only there while the rules would take it. A template names the command and its fields:
   * `{{sparkButton (@root.offer "pass" (sparkText "Conflict.Pass") actor=actor)}}`.
   */
  readonly offer = (
    type: ConflictCommand["type"],
    label: string,
    { hash: { look = SMALL.look, ...fields } }: { hash: { look?: string } },
  ): CommandButton | undefined => {
    const command = { ...fields, type } as ConflictCommand;
    return !isSpectator() && this.allows(command) ? this.button(command, label, { look }) : undefined;
  };

  hasWaitingMove(actor: string): boolean {
    const { uuid } = this.message;
    return fittingMoves().some(
      ({ target, command }) => target === uuid && "actor" in command && command.actor === actor,
    );
  }

  /** Whether a side's die is still tumbling on this screen. */
  isRolling(actor: string): boolean {
    return fallingDice(this.message).includes(actor);
  }

  /** Whether the round's first die has yet to be rolled. While it tumbles, the card is drawn as it was before. */
  get isBeforeDice(): boolean {
    return this.conflict.phase === "declaring" && fallingDice(this.message).length === 0;
  }

  /** Everyone still in play for whom this user may act. A player with nobody else has their retired PC. */
  get people(): Participant[] {
    const all = controlledPeople().flatMap(({ uuid }) => this.situation.person(uuid) ?? []);
    const inPlay = all.filter(({ departed }) => !departed);
    return inPlay.length > 0 || this.sender.isGM ? inPlay : all;
  }

  /** Those at the table who have yet to declare, support or stay out. Nobody waits for one who is away, or half made. */
  get undecided(): Participant[] {
    const setting = this.sheets.setting();
    const absent = setting?.system.table.roster.filter(({ present }) => !present) ?? [];
    // With no GM, or by post, the players come one at a time.
    const isLive = Boolean(game.users.activeGM) && playStyle() !== "post";
    // In one room, those who share the GM's screen have their say aloud.
    const gm = setting && !(isLive && playStyle() === "room") ? [setting] : [];
    const played = campaignActors()
      .filter((pc) => pc.type === "pc" && (isLive ? !isUnattended(pc.uuid) : isPlayed(pc)))
      .filter(({ uuid }) => !setting?.system.setup.creating.includes(uuid))
      .filter(({ uuid }) => !absent.some(({ actor }) => actor === uuid));
    return [...played, ...gm]
      .flatMap(({ uuid }) => this.situation.person(uuid) ?? [])
      .filter(({ actor, takenOut, departed }) => !takenOut && !departed && !hasSpoken(this.conflict, actor));
  }
}
