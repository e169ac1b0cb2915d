/* Everything that differs between V13 and V14 is here. */

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

const ROLL_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

const isV13 = (): boolean => game.release.generation < 14;

/** The visibility chosen under the chat. */
export function chatVisibility(): Visibility {
  // The types describe V13, which has no "messageMode".
  const mode: unknown = game.settings.get("core", (isV13() ? "rollMode" : "messageMode") as "rollMode");
  return VISIBILITIES.find((key) => key === mode || ROLL_MODES[key] === mode) ?? "public";
}

interface VisibilityOption {
  rollMode?: (typeof ROLL_MODES)[Visibility];
  messageMode?: Visibility;
}

/** The option of `Roll#toMessage` and `ChatMessage.create` that sets who sees a roll. */
export function visibilityOption(visibility: Visibility): VisibilityOption {
  return isV13() ? { rollMode: ROLL_MODES[visibility] } : { messageMode: visibility };
}

type Application = foundry.applications.api.ApplicationV2.Any;

/** Opens a dialog. V14 puts it in the same browser window as its parent, which may be detached. */
export function renderChild(parent: Application | undefined, child: Application): Promise<unknown> {
  const v14: (Application & { renderChild?: (child: Application) => Promise<unknown> }) | undefined = parent;
  return v14?.renderChild?.(child) ?? child.render({ force: true });
}

/** Whether a condition is on the tokens' list. V13 keeps those in an array, and V14 by id. */
export function hasStatusEffect(id: string): boolean {
  return isV13() ? CONFIG.statusEffects.some((effect) => effect.id === id) : id in CONFIG.statusEffects;
}

interface SceneData {
  background?: { src?: string | null };
  levels?: { background?: { src?: string | null } }[];
}

/** The path of the picture in a Scene's data. V14 reads it from a level, and ignores the older field. */
export function scenePicture({ background, levels }: SceneData): string | undefined {
  return (isV13() ? background : levels?.[0]?.background)?.src ?? undefined;
}
