/** The commands whose words replace earlier ones, each with the fields that say which words. */
const KEY_FIELDS: Record<string, string[] | undefined> = {
  writeAgenda: ["faction"],
  write: ["part"],
  answer: [],
  explain: ["actor"],
  epilogue: ["actor"],
  feedback: ["actor", "topic"],
  chooseHeal: ["actor"],
};

type Sent = Record<string, unknown>;

/** Whether `later` replaces a held command, so that the earlier one can be dropped. */
export function isRewrittenBy(earlier: Sent, later: Sent): boolean {
  const fields = KEY_FIELDS[String(later.type)];
  // A part that was picked by writing it must stay picked.
  const keys = fields && ["type", "actor", ...fields];
  return keys?.every((key) => earlier[key] === later[key]) ?? false;
}
