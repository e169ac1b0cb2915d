import { SYSTEM_ID } from "../../data/id";
import { guardWrite } from "../../foundry/sync/connection";
import { t } from "../../foundry/i18n";
import { memoizeAsync } from "../../util/memoize";
import { expectThat, type Finding } from "./check";
import { HEARTBEAT, removeRun } from "./sweep";

type Flags = Record<string, Record<string, unknown>>;

/** The data that makes a document a scratch one. */
export interface Mark {
  name: string;
  flags: Flags;
}

export const HIDDEN = { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE } };

/** Updates a scratch document, and resolves with what Foundry does. */
export function change(
  document: { update(changes: object): Promise<unknown> },
  changes: Record<string, unknown>,
): Promise<unknown> {
  return guardWrite(() => document.update(changes));
}

/** The scratch documents of one run, and whatever else its checks must put back. */
export class Scratch {
  readonly run = foundry.utils.randomID();
  readonly #making: Promise<unknown>[] = [];
  readonly #undos: (() => unknown)[] = [];
  #heartbeat?: ReturnType<typeof setInterval>;
  #isClosed = false;

  /** A Face of no Faction, which no player's window lists. A PC could be seated, and a Setting become active. */
  readonly actor = memoizeAsync(() =>
    this.store("Actor", (mark) => Actor.create({ ...mark, ...HIDDEN, type: "face" })),
  );

  readonly #macro = memoizeAsync(async () => {
    const macro = await this.#create("Macro", (mark) => Macro.create({ ...mark, ...HIDDEN, type: "chat" }));
    const beat = (): void => {
      const sort = Date.now() % 1_000_000;
      if (game.macros.has(macro.id)) change(macro, { sort }).catch(console.warn);
    };
    if (!this.#isClosed) this.#heartbeat = setInterval(beat, HEARTBEAT);
  });

  mark(flags: Flags[string] = {}): Mark {
    return {
      name: t("Diagnose.Scratch"),
      flags: { [SYSTEM_ID]: { scratch: this.run, ...flags }, "dice-so-nice": { skip: true } },
    };
  }

  /** Stores a document until the run ends. */
  async store<T>(documentName: string, create: (mark: Mark) => Promise<T | undefined>): Promise<T> {
    await this.#macro();
    return this.#create(documentName, create);
  }

  async #create<T>(documentName: string, create: (mark: Mark) => Promise<T | undefined>): Promise<T> {
    expectThat(!this.#isClosed, `${documentName}.create`);
    const making = guardWrite(() => create(this.mark()));
    this.#making.push(making);
    const made = await making;
    expectThat(made, `${documentName}.create`);
    return made;
  }

  /** The document that Foundry would store, caught in its last hook and cancelled there. */
  async preview<Name extends "Actor" | "ChatMessage">(
    documentName: Name,
    create: (mark: Mark) => Promise<unknown>,
  ): Promise<foundry.abstract.Document.ImplementationFor<Name>> {
    const preview = foundry.utils.randomID();
    const hook: "preCreateActor" | "preCreateChatMessage" = `preCreate${documentName}`;
    let caught: object | undefined;
    const id = Hooks.on(hook, (document: object) => {
      if (foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.preview`) !== preview) return true;
      caught = document;
      return false;
    });
    // The hook stays for as long as the call does, even past the check's deadline.
    const stored = await create(this.mark({ preview })).finally(() => Hooks.off(hook, id));
    expectThat(caught && !stored, hook);
    return caught as foundry.abstract.Document.ImplementationFor<Name>;
  }

  /** Registers a clean-up step, which runs however the check ends. */
  afterwards(undo: () => unknown): void {
    this.#undos.push(undo);
    if (this.#isClosed) this.tidy();
  }

  tidy(): void {
    for (const undo of this.#undos.splice(0)) Promise.resolve().then(undo).catch(console.warn);
  }

  /** Removes the run's documents. Resolves with how many are still there. */
  async close(): Promise<number> {
    this.#isClosed = true;
    this.tidy();
    clearInterval(this.#heartbeat);
    await Promise.allSettled(this.#making);
    return removeRun(this.run);
  }
}

/** Tries one assumption. It passes by returning nothing, and fails by throwing. */
export type Check =
  | ((scratch: Scratch) => Promise<Finding | undefined> | Finding)
  | ((scratch: Scratch) => Promise<void> | void);
