import type { Data } from "../../shared/objects";
import { DialogV2 } from "../applications/dialog";
import { conduct, notImitated } from "../data/conduct";
import { Roll } from "../game/dice";
import { Hooks } from "../game/hooks";
import { settings } from "../game/settings";
import { collectionOf, me } from "../game/state";
import { h } from "../ui/dom";
import { enrichHTML, settleRolls } from "../ui/enrich";
import { saveDataToFile } from "../ui/files";
import type { Actor } from "./actor";
import { Document, type Context } from "./document";
import type { User } from "./user";

/** Each version's name for the option that hides a roll, and its four values. */
export function visibility(): { option: string; modes: string[] } {
  return conduct.generation < 14
    ? { option: "rollMode", modes: ["publicroll", "gmroll", "blindroll", "selfroll"] }
    : { option: "messageMode", modes: ["public", "gm", "blind", "self"] };
}

export class ChatMessage extends Document {
  static override readonly documentName = "ChatMessage";
  static override readonly presented = ["author", "rolls"];

  static override defaults(): Data {
    return { author: me().id, timestamp: Date.now() };
  }

  /** With no actor, the user's own character speaks. */
  static getSpeaker({ actor: given, alias }: { actor?: Document | null; alias?: string } = {}): Data {
    const actor = given ?? me().character;
    return { scene: null, token: null, actor: actor?.id ?? null, alias: alias ?? actor?.name ?? me().name };
  }

  declare whisper: string[];
  declare blind: boolean;
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare speaker: { alias?: string; actor?: string | null };

  constructor(data: Data, context?: Context) {
    const rolls = (data.rolls ?? []) as unknown[];
    super(
      { ...data, rolls: rolls.map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll))) },
      context,
    );
  }

  get author(): User | null {
    return collectionOf<User>("User").get(String(this._source.author)) ?? null;
  }

  get rolls(): Roll[] {
    return (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  get isRoll(): boolean {
    return (this._source.rolls as string[]).length > 0;
  }

  get isAuthor(): boolean {
    return this._source.author === me().id;
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return collectionOf<Actor>("Actor").get(this.speaker.actor ?? "") ?? null;
  }

  getRollData(): Data {
    return (this.speakerActor ?? (this.author?.character as Actor | null))?.getRollData() ?? {};
  }

  /** The message as plain text, for a log. It knows only `content` and the rolls, and nothing that is drawn later. */
  export(): string {
    const textOf = (html: string): string =>
      new DOMParser().parseFromString(html.replace(/<\/(p|div|li|h\d)>|<br\s*\/?>/g, "$&\n"), "text/html")
        .body.textContent;
    const rolls = this.rolls.map(({ formula, total = 0 }) => `${formula} = ${total}`);
    const lines = [...textOf(this.flavor).split("\n"), ...textOf(this.content).split("\n"), ...rolls];
    const heading = `[${new Date(this.timestamp).toLocaleString()}] ${this.alias}`;
    return [heading, ...lines.map((line) => line.trim()).filter(Boolean)].join("\n");
  }

  /** Everyone sees that a private roll was made. */
  override get visible(): boolean {
    return this.isRoll || this.isAuthor || this.isContentVisible;
  }

  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(me().id) || (this.isAuthor && !this.blind);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    const { option, modes } = visibility();
    const other = option === "rollMode" ? "messageMode" : "rollMode";
    if (other in options) notImitated(`${other} in V${conduct.generation}`);
    // A contrary host gives every message the mode that is chosen under the chat, unless told otherwise.
    const isOpen = conduct.contrary && this.whisper.length === 0;
    const mode = options[option] ?? (isOpen ? settings.get("core", option) : undefined);
    if (typeof mode === "string" && (this.isRoll || conduct.contrary)) {
      if (!modes.includes(mode)) notImitated(`the ${option} "${mode}"`);
      const gms = collectionOf<User>("User")
        .filter(({ isGM }) => isGM)
        .map(({ id }) => id);
      const index = modes.indexOf(mode);
      this.updateSource({ whisper: [[], gms, gms, [user.id]][index], blind: index === 2 });
    }
    if (this.content.includes("[["))
      this.updateSource({ content: await settleRolls(this.content, this.getRollData()) });
    return super._preCreate(data, options, user);
  }

  /** Makes a new copy each time: one for the log, one for a notification, one for a pop-out. */
  async renderHTML(): Promise<HTMLElement> {
    const isPrivate = !this.isContentVisible;
    const content = h("div", { class: "message-content" });
    const showsRolls = this.isRoll && (isPrivate || !this.content.includes("<"));
    content.innerHTML = showsRolls
      ? (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("")
      : await enrichHTML(this.content, { rollData: () => this.getRollData() });
    const flavor = h("span", { class: "flavor-text" });
    flavor.innerHTML = isPrivate ? "Rolled privately." : this.flavor;

    const time = new Date(this.timestamp).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
    const metadata = h("span", { class: "message-metadata" }, h("time", {}, time));
    const header = h(
      "header",
      { class: "message-header" },
      h("h4", { class: "message-sender" }, this.alias),
      metadata,
      flavor,
    );
    const classes = `chat-message message flexcol${this.whisper.length > 0 ? " whisper" : ""}`;
    const element = h("li", { class: classes, "data-message-id": this.id }, header, content);
    Hooks.callAll("renderChatMessageHTML", this, element, {});
    return element;
  }
}

/** `game.messages.flush` */
export async function flushChat(): Promise<unknown> {
  const content = "<p>Every chat message will be deleted.</p>";
  const isSure = await DialogV2.confirm({ window: { title: "Clear chat log" }, content });
  return isSure && ChatMessage.implementation.deleteDocuments([], { deleteAll: true });
}

/** `game.messages.export` */
export function exportChat(): void {
  const entries = collectionOf<ChatMessage>("ChatMessage").map((message) => message.export());
  saveDataToFile(entries.join("\n---------------------------\n"), "text/plain", "chat-log.txt");
}
