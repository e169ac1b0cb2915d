import { escapeHTML, type Data } from "../../shared/objects";
import type { Collection } from "../game/collection";
import { Roll } from "../game/dice";
import { me } from "../game/state";
import { Document } from "./document";
import type { User } from "./user";

export class Setting extends Document {
  static override readonly documentName = "Setting";
}

export class Folder extends Document {
  static override readonly documentName = "Folder";
}

export class JournalEntry extends Document {
  static override readonly documentName = "JournalEntry";

  declare readonly pages: Collection<JournalEntryPage>;
}

export class JournalEntryPage extends Document {
  static override readonly documentName = "JournalEntryPage";

  declare text: { content?: string };
  declare ownership: Record<string, number | undefined>;

  /** A page has its entry's level, unless it names one of its own. */
  override getUserLevel(user: User): number {
    const own = this.ownership[user.id] ?? this.ownership.default ?? -1;
    return own < 0 ? super.getUserLevel(user) : own;
  }
}

export class TableResult extends Document {
  static override readonly documentName = "TableResult";

  declare description: string;
  declare range: [number, number];
}

export class RollTable extends Document {
  static override readonly documentName = "RollTable";

  declare readonly results: Collection<TableResult>;
  declare formula: string;
  declare description: string;

  async roll(): Promise<{ roll: Roll; results: TableResult[] }> {
    const roll = await new Roll(this.formula).evaluate();
    const total = roll.total ?? 0;
    return { roll, results: this.results.filter(({ range: [low, high] }) => low <= total && total <= high) };
  }

  async draw({ displayChat = true } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const drawn = await this.roll();
    const lines = drawn.results.map(
      ({ name, description }) => `<p><b>${escapeHTML(name)}</b></p>${description}`,
    );
    if (displayChat) await drawn.roll.toMessage({ flavor: escapeHTML(this.name), content: lines.join("") });
    return drawn;
  }
}

/** It has no sounds, and only says whether it is playing. */
export class Playlist extends Document {
  static override readonly documentName = "Playlist";

  declare playing: boolean;

  /** Like the core's, this starts again from the top if it is playing. */
  playAll(): Promise<unknown> {
    return this.update({ playing: true }, { diff: false });
  }

  stopAll(): Promise<unknown> {
    return this.update({ playing: false });
  }
}

export class Macro extends Document {
  static override readonly documentName = "Macro";

  static override defaults(): Data {
    return { author: me().id };
  }

  declare command: string;

  execute(): Promise<unknown> {
    const AsyncFunction = Object.getPrototypeOf(async () => Promise.resolve()) as {
      constructor: new (body: string) => () => Promise<unknown>;
    };
    return new AsyncFunction.constructor(this.command)();
  }
}
