export type RefusalData = Record<string, string | number>;

/** Why a command is not allowed. `key` names a text under `SPARK.` in the language files. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly key: string,
    readonly data: RefusalData = {},
  ) {
    super(key);
  }
}

/** Goes by name, so that an add-on's rules can refuse without importing this class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

/** Tries a rule out, so that a screen can say why a button is disabled. */
export function refusalOf(attempt: () => unknown): Refusal | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
}
