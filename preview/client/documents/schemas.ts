/** The core fields of each kind of document. Any other key is dropped. */
import type { DocumentName } from "../../shared/kinds";
import type { Data } from "../../shared/objects";
import { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields";
import type { DataField } from "../data/fields";
import { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../game/config";
import { state } from "../game/state";

type Schema = Record<string, DataField>;

class ImageField extends StringField {
  protected override problemWith(path: string): string | undefined {
    const isImage = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(path);
    return isImage ? undefined : "does not have a valid file extension";
  }
}

const image = (): DataField => new ImageField({ required: true, nullable: true, initial: null });
const text = (initial = ""): DataField => new StringField({ required: true, blank: true, initial });
const word = (initial?: string): DataField => new StringField({ required: true, blank: false, initial });
const optional = (): DataField => new StringField({ required: true, nullable: true, initial: null });
const number = (initial = 0): DataField => new NumberField({ required: true, nullable: false, initial });
const flag = (initial = false): DataField => new BooleanField({ initial });
const object = (initial: Data = {}): DataField => new ObjectField({ initial });
const schema = (fields: Schema): SchemaField =>
  new SchemaField({ _id: optional(), ...fields, flags: object(), _stats: object() });

const listed = (): Schema => ({
  name: word(),
  folder: optional(),
  sort: number(),
  ownership: object({ default: 0 }),
});
const typed = (initial?: string): Schema => ({ type: word(initial), system: object() });
const oneOf = (choices: Record<string, number>, initial: number): DataField =>
  new NumberField({ required: true, nullable: false, choices: Object.values(choices), initial });

function bar(key: "primaryTokenAttribute" | "secondaryTokenAttribute"): DataField {
  const initial = (): string | null => state.manifests[0]?.[key] ?? null;
  return new SchemaField({ attribute: new StringField({ required: true, nullable: true, initial }) });
}

const token = (): Schema => ({
  name: text(),
  actorLink: flag(),
  texture: object(),
  disposition: oneOf(TOKEN_DISPOSITIONS, TOKEN_DISPOSITIONS.HOSTILE),
  displayName: oneOf(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
  displayBars: oneOf(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
  bar1: bar("primaryTokenAttribute"),
  bar2: bar("secondaryTokenAttribute"),
  sight: new SchemaField({ enabled: flag(), range: number() }),
  lockRotation: flag(),
});

export const SCHEMAS: Record<DocumentName, SchemaField> = {
  User: schema({ name: word(), role: number(1), character: optional(), hotbar: object() }),
  Setting: schema({ key: word(), value: text() }),
  Folder: schema({ name: word(), type: word(), folder: optional(), sort: number(), color: optional() }),
  Actor: schema({ ...listed(), ...typed(), img: image(), prototypeToken: new SchemaField(token()) }),
  Item: schema({ ...listed(), ...typed(), img: image() }),
  ActiveEffect: schema({
    name: word(),
    img: image(),
    description: text(),
    disabled: flag(),
    statuses: new ArrayField(word()),
  }),
  Scene: schema({
    ...listed(),
    active: flag(),
    background: object({ src: null }),
    width: number(4000),
    height: number(3000),
    padding: number(0.25),
    thumb: image(),
    grid: object({ type: 1 }),
    fog: object(),
    tokenVision: flag(true),
    levels: new ArrayField(object(), { required: false, initial: undefined }),
    initialLevel: optional(),
    playlist: optional(),
  }),
  Playlist: schema({ ...listed(), playing: flag() }),
  Note: schema({
    entryId: optional(),
    pageId: optional(),
    x: number(),
    y: number(),
    text: text(),
    global: flag(),
  }),
  Combat: schema({ scene: optional(), active: flag(), round: number() }),
  Combatant: schema({
    actorId: optional(),
    tokenId: optional(),
    sceneId: optional(),
    name: text(),
    initiative: new NumberField({ required: true }),
    defeated: flag(),
  }),
  Token: schema({
    ...token(),
    actorId: optional(),
    delta: object(),
    hidden: flag(),
    x: number(),
    y: number(),
  }),
  JournalEntry: schema(listed()),
  JournalEntryPage: schema({
    name: word(),
    type: word("text"),
    sort: number(),
    title: object({ show: true, level: 1 }),
    text: object({ format: 1 }),
    ownership: object({ default: -1 }),
  }),
  RollTable: schema({
    ...listed(),
    img: image(),
    description: text(),
    formula: text(),
    replacement: flag(true),
  }),
  TableResult: schema({
    type: word("text"),
    name: text(),
    description: text(),
    range: new ArrayField(number()),
  }),
  Macro: schema({ ...listed(), type: word("chat"), img: image(), author: optional(), command: text() }),
  ChatMessage: schema({
    ...typed("base"),
    author: optional(),
    timestamp: number(),
    style: number(),
    flavor: text(),
    content: text(),
    speaker: object(),
    whisper: new ArrayField(word()),
    blind: flag(),
    rolls: new ArrayField(word()),
    sound: optional(),
  }),
};
