/** Two ready organisations. Their numbers are the author's samples, and their words are ours. */
import { kit, t } from "../shared/spark";
import { ASPECT_KINDS } from "./rules/state";

export const SAMPLES = {
  traders: {
    size: "association",
    skills: { force: 1, resources: 3, knowledge: 2, influence: 2 },
    beads: 2,
    kinds: ASPECT_KINDS,
  },
  college: {
    size: "guild",
    skills: { force: 2, resources: 3, knowledge: 8, influence: 3 },
    beads: 4,
    kinds: [...ASPECT_KINDS, "other"],
  },
} as const;

/** Turns an organisation into one of the samples, once its owner has agreed. */
export async function takeSample(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
  const key = button.dataset.sample as keyof typeof SAMPLES;
  const words = (part: string | number): string => t(`Organisation.Sample.${key}.${part}`);
  const question = t("Organisation.SampleQuestion", { name: actor.name, sample: words("name") });
  if (!(await kit.confirmed(t("Organisation.TakeSample"), question, button))) return;
  const { kinds, ...numbers } = SAMPLES[key];
  const aspects = kinds.map((kind, index) => ({ kind, text: words(index + 1) }));
  await kit.save(actor, () => ({
    name: words("name"),
    system: { ...numbers, purpose: words("purpose"), aspects },
  }));
}
