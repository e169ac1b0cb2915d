import { commandsFor, words } from "../../shared/rules/command";
import { need, note, sum, type Copy } from "../../shared/rules/table";
import { gainDie, needFree } from "./standing";
import { KINDS, type Kind, type Magic, type Rebel } from "./state";

/** Each costs its place in its list, from 1 to 4 points. */
export const SPELLS = {
  bloom: ["heal", "cleanse", "warm", "make"],
  blight: ["wound", "steer", "spite", "destroy"],
} as const;

/** No points means that the rebel has zeroed out. */
export function yieldOf({ bloom, blight }: Pick<Magic, Kind>): { kind: Kind; points: number } {
  const lead = sum(bloom) - sum(blight);
  return { kind: lead < 0 ? "blight" : "bloom", points: Math.abs(lead) };
}

export function spendPoints(rebel: Rebel, kind: Kind, cost: number): void {
  need(rebel.points[kind] >= cost, `Seeds.Refusal.Cannot.${kind}`, { count: cost });
  rebel.points[kind] -= cost;
}

/** Returns how much it healed. */
export function heal(rebel: Copy<Rebel>, amount: number): number {
  needFree(rebel);
  const healed = Math.min(amount, rebel.health.max - rebel.health.value);
  need(healed > 0, "Seeds.Refusal.Unhurt", { name: rebel.name });
  rebel.health.value += healed;
  return healed;
}

const command = commandsFor<Rebel>();

export const magicCommands = {
  /** `patient` is the UUID of the rebel to heal, or blank for someone who has no sheet. */
  cast: command({
    fields: (is) => ({ kind: is.oneOf(KINDS), cost: is.count, patient: words(is) }),
    play({ state: rebel, table }, given) {
      const spell = SPELLS[given.kind][given.cost - 1];
      need(spell, "Seeds.Refusal.NoEffect");
      needFree(rebel);
      spendPoints(rebel, given.kind, given.cost);
      if (spell !== "heal" || !given.patient) {
        note(table, rebel, `Seeds.Cast.${spell}`);
        return;
      }
      const patient = table.find<Rebel>("rebel", given.patient);
      need(patient, "Seeds.Refusal.NoRebel");
      note(table, rebel, "Seeds.Note.Heals", { other: patient.name, count: heal(patient, 1) });
    },
  }),

  /** Gives up the points that are left. */
  letGo: command({
    fields: () => ({}),
    play({ state: rebel }) {
      rebel.points = { bloom: 0, blight: 0 };
    },
  }),

  grow: command({
    fields: (is) => ({ kind: is.oneOf(KINDS) }),
    play({ state: rebel, table }, given) {
      need(rebel.zeroed, "Refusal.NotNow");
      rebel.zeroed = false;
      gainDie(rebel, given.kind);
      note(table, rebel, `Seeds.Note.Grows.${given.kind}`, { count: rebel[given.kind] });
    },
  }),
};
