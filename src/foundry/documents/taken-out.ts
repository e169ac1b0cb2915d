/**
 * Keeps the Taken Out condition of a person's token in step with `system.takenOut`, which is the truth.
 * Only the tab that changes one of them writes the other, so two clients can't trigger each other in a loop.
 */
import { systemOf } from "../../data/system";
import { guardWrite } from "../sync/connection";

export const TAKEN_OUT = "takenOut";

/** Another user may change the field while the condition is being stored, so it is checked again. */
const MOST_TRIES = 3;

/** The UUIDs of the actors for which this tab is making the second of the two writes. */
const underWay = new Set<string>();

/** Undefined for an NPC or a module's actor, on whose token the condition is only a marker. */
const isTakenOut = (actor: Actor.Implementation): boolean | undefined =>
  systemOf(actor, "pc", "setting")?.takenOut;

export function isOutOfStep(actor: Actor.Implementation): boolean {
  return isTakenOut(actor) === !actor.effects.some(({ statuses }) => statuses.has(TAKEN_OUT));
}

/** Runs a write, unless this tab's own write to the same actor has triggered it. */
async function withoutEcho({ uuid }: Actor.Implementation, write: () => Promise<unknown>): Promise<void> {
  if (underWay.has(uuid)) return;
  underWay.add(uuid);
  await write().finally(() => underWay.delete(uuid));
}

/** Makes the condition follow the field. */
export function showTakenOut(actor: Actor.Implementation): Promise<void> {
  return withoutEcho(actor, async () => {
    for (let tries = 0; tries < MOST_TRIES && isOutOfStep(actor); tries++) {
      await guardWrite(() =>
        actor.toggleStatusEffect(TAKEN_OUT, { active: isTakenOut(actor), overlay: true }),
      );
    }
  });
}

/** Makes the field follow the condition, when a user or a module sets or clears that. */
export class SparkEffect<Type extends ActiveEffect.SubType> extends ActiveEffect<Type> {
  async #store(takenOut: boolean): Promise<void> {
    const actor = this.parent;
    if (!this.statuses.has(TAKEN_OUT) || !(actor instanceof Actor) || isTakenOut(actor) !== !takenOut) return;
    await withoutEcho(actor, () => guardWrite(() => actor.update({ system: { takenOut } })));
  }

  protected override async _preCreate(
    data: ActiveEffect.CreateData,
    options: ActiveEffect.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    await this.#store(true);
    return undefined;
  }

  protected override async _preDelete(
    options: ActiveEffect.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preDelete(options, user)) === false) return false;
    await this.#store(false);
    return undefined;
  }
}
