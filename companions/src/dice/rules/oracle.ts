export const LIKELIHOODS = [-2, -1, 0, 1, 2] as const;

/** The d6 tables that each prompt rolls on. Their entries are in the language files. */
export const PROMPTS = {
  scene: ["turn", "element"],
  npc: ["role", "manner", "want"],
  place: ["site", "feature"],
  hook: ["event", "catch"],
} as const;

export type Prompt = keyof typeof PROMPTS;

/** The answer to a question, from 2d6 and its likelihood. */
export function answerTo(total: number): "noAnd" | "no" | "yesBut" | "yes" | "yesAnd" {
  if (total <= 6) return total <= 3 ? "noAnd" : "no";
  if (total === 7) return "yesBut";
  return total <= 10 ? "yes" : "yesAnd";
}

/** The entry that each die picks, as `<table>.<entry>`. A scene's turn has three entries of two faces. */
export function entriesOf(prompt: Prompt, faces: number[]): string[] {
  return PROMPTS[prompt].map((table, index) => {
    const face = faces[index] ?? 1;
    return `${table}.${table === "turn" ? Math.ceil(face / 2) : face}`;
  });
}
