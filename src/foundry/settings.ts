/** Every Foundry setting that Spark has. */
import { SYSTEM_ID } from "../data/id";
import { OPTIONS, type UnpaidCharge } from "../referee/world";

export const PLAY_STYLES = ["online", "room", "post"] as const;
export type PlayStyle = (typeof PLAY_STYLES)[number];

interface Values {
  playStyle: PlayStyle;
  harmLowersGmBonus: boolean;
  physicalDice: boolean;
  refillEachEpisode: boolean;
  inspirationCost: number;
  /** Which campaign is in play: see active-setting.ts. */
  activeSetting: string;
  /** The format in which all of the world is known to be stored. */
  format: number;
  /** The setting files that were imported. */
  settingFiles: unknown[];
  unpaidCharges: UnpaidCharge[];
  onMyMove: string;
  moveSound: boolean;
  isTableOpen: boolean;
  isTableCompact: boolean;
  isTableFull: boolean;
  /** The phases whose hint this user needs no more. */
  seenHints: string[];
}

type Namespaced = { [Key in keyof Values as `spark-rpg.${Key}`]: Values[Key] };

declare module "fvtt-types/configuration" {
  // oxlint-disable-next-line typescript/no-empty-object-type -- It merges into Foundry's own interface.
  interface SettingConfig extends Namespaced {}
}

interface Setting<Value> {
  /** A `client` setting belongs to one browser. */
  scope: "world" | "client";
  type: BooleanConstructor | NumberConstructor | StringConstructor | ArrayConstructor;
  default: Value;
  /** Without a name, it is left out of Configure Settings. */
  name?: string;
  hint?: string;
  range?: { min: number; max: number; step: number };
  choices?: Record<string, string>;
}

/** One of the options of the rules. */
function option<Key extends keyof typeof OPTIONS>(
  key: Key,
): Pick<Setting<(typeof OPTIONS)[Key]>, "scope" | "default" | "name" | "hint"> {
  return {
    scope: "world",
    default: OPTIONS[key],
    name: `SPARK.Option.${key}.Name`,
    hint: `SPARK.Option.${key}.Hint`,
  };
}

const SETTINGS: { [Key in keyof Values]: Setting<Values[Key]> } = {
  playStyle: {
    scope: "world",
    type: String,
    default: "online",
    name: "SPARK.PlayStyle.Name",
    hint: "SPARK.PlayStyle.Hint",
    choices: Object.fromEntries(PLAY_STYLES.map((style) => [style, `SPARK.PlayStyle.${style}`])),
  },
  harmLowersGmBonus: { ...option("harmLowersGmBonus"), type: Boolean },
  physicalDice: { ...option("physicalDice"), type: Boolean },
  refillEachEpisode: { ...option("refillEachEpisode"), type: Boolean },
  inspirationCost: { ...option("inspirationCost"), type: Number, range: { min: 1, max: 30, step: 1 } },
  activeSetting: { scope: "world", type: String, default: "" },
  format: { scope: "world", type: Number, default: 1 },
  settingFiles: { scope: "world", type: Array, default: [] },
  unpaidCharges: { scope: "world", type: Array, default: [] },
  onMyMove: {
    scope: "client",
    type: String,
    default: "open",
    name: "SPARK.Calls.OnMyMove.Name",
    hint: "SPARK.Calls.OnMyMove.Hint",
    choices: { open: "SPARK.Calls.OnMyMove.open", light: "SPARK.Calls.OnMyMove.light" },
  },
  moveSound: {
    scope: "client",
    type: Boolean,
    default: false,
    name: "SPARK.Calls.MoveSound.Name",
    hint: "SPARK.Calls.MoveSound.Hint",
  },
  isTableOpen: { scope: "client", type: Boolean, default: true },
  isTableCompact: { scope: "client", type: Boolean, default: false },
  isTableFull: { scope: "client", type: Boolean, default: false },
  seenHints: { scope: "client", type: Array, default: [] },
};

/** How the group plays. It changes defaults and wording, and never a rule. */
export function playStyle(): PlayStyle {
  return game.settings.get(SYSTEM_ID, "playStyle");
}

export function registerSettings(): void {
  for (const [key, setting] of Object.entries(SETTINGS)) {
    // Foundry's types check one key at a time. The type of `SETTINGS` has checked them all.
    game.settings.register(SYSTEM_ID, key as keyof Values, { ...setting, config: "name" in setting });
  }
}
