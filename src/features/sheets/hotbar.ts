import { guardWrite } from "../../foundry/sync/connection";
import { t } from "../../foundry/i18n";
import { actorAt } from "../../foundry/lookup";
import { SYSTEM_PATH } from "../../data/id";
import { ATTRIBUTES } from "../../rules/person";
import { attempt } from "../../foundry/notify";

/** The `type` in the data of an Attribute that is being dragged. */
const ATTRIBUTE_DRAG = "SparkAttribute";

export function startAttributeDrag(event: DragEvent, { uuid }: Actor.Implementation): void {
  const attribute = (event.target as Partial<HTMLElement>).dataset?.dragAttribute;
  if (attribute)
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: ATTRIBUTE_DRAG, uuid, attribute }));
}

/** Puts a macro that opens an Attribute's roll in a slot of the hotbar. */
async function assignMacro({ uuid, attribute }: Record<string, unknown>, slot: number): Promise<void> {
  const actor = actorAt(String(uuid));
  const key = ATTRIBUTES.find((each) => each === attribute);
  if (!actor || !key) return;
  const command = `game.system.api.openRoll("${actor.uuid}", "${key}");`;
  const name = t("Roll.Title", { name: actor.name, attribute: t(`Attribute.${key}`) });
  const macro =
    game.macros.find((each) => each.command === command && each.isOwner) ??
    (await guardWrite(() =>
      Macro.create({
        name,
        type: "script",
        img: `${SYSTEM_PATH}/assets/attributes/${key}.svg`,
        command,
      }),
    ));
  if (macro) await guardWrite(() => game.user.assignHotbarMacro(macro, slot));
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const dropped: Record<string, unknown> = { ...data };
    if (dropped.type !== ATTRIBUTE_DRAG) return true;
    void attempt(() => assignMacro(dropped, slot));
    // This tells Foundry that the drop is dealt with.
    return false;
  });
}
