/** The parts of `CONST` and `CONFIG` that the core fills in. */
import type { Data } from "../../shared/objects";

export const CHAT_MESSAGE_STYLES = { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 };
export const TOKEN_DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 };
export const TOKEN_DISPLAY_MODES = {
  NONE: 0,
  CONTROL: 10,
  OWNER_HOVER: 20,
  HOVER: 30,
  OWNER: 40,
  ALWAYS: 50,
};
export const AUDIO_CHANNELS = { music: "Music", environment: "Environment", interface: "Interface" };

export interface StatusEffect extends Data {
  id: string;
  name: string;
}

const condition = (id: string, name: string): StatusEffect => ({
  id,
  name,
  img: "icons/svg/mystery-man.svg",
});

/** This object becomes `CONFIG` itself, so what a system assigns there is seen here. */
export const config = {
  statusEffects: [
    condition("dead", "Dead"),
    condition("blind", "Blind"),
    condition("invisible", "Invisible"),
    condition("prone", "Prone"),
  ],
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  sounds: {
    dice: "sounds/dice.wav",
    lock: "sounds/lock.wav",
    notification: "sounds/notify.wav",
    combat: "sounds/drums.wav",
  },
  Actor: { trackableAttributes: {} as Record<string, { bar: string[]; value: string[] } | undefined> },
  Combat: { initiative: { formula: null as string | null, decimals: 2 } },
};

/** V14 keys `CONFIG.statusEffects` by id. Assigning an array still replaces them all. */
export function keyStatusEffects(): void {
  const byId = (effects: StatusEffect[]): Data => Object.fromEntries(effects.map((each) => [each.id, each]));
  let keyed = byId(config.statusEffects);
  Object.defineProperty(config, "statusEffects", {
    get: () => keyed,
    set: (effects: StatusEffect[]) => {
      keyed = byId(effects);
    },
  });
}
