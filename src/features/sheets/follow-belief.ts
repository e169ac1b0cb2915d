import { systemOf } from "../../data/system";
import { guardWrite } from "../../foundry/sync/connection";
import { attempt } from "../../foundry/notify";

/** A Faction keeps the words of the Belief that it stems from, so a rewording has to reach it too. */
async function followBelief({ actor: setting, name }: Item.Implementation, before: string): Promise<void> {
  const stemming = setting?.items.filter((item) => systemOf(item, "faction")?.belief === before) ?? [];
  if (!setting || stemming.length === 0) return;
  const updates = stemming.map(({ id }) => ({ _id: id, system: { belief: name } }));
  await guardWrite(() => setting.updateEmbeddedDocuments("Item", updates));
}

/** Only the tab that makes an update hears of it beforehand, so only that tab updates the Factions. */
export function watchSettingBeliefs(): void {
  const wordings = new WeakMap<Item.Implementation, string>();
  Hooks.on("preUpdateItem", (item, { name }) => {
    if (name && item.type === "belief" && item.actor?.type === "setting") wordings.set(item, item.name);
  });
  Hooks.on("updateItem", (item, changed) => {
    const before = wordings.get(item);
    if (before === undefined || before === item.name) return;
    wordings.delete(item);
    // An Evolution replaces the Belief, and the Table asks the GM about its Factions (E10).
    if (foundry.utils.getProperty(changed, "system.earlier")) return;
    void attempt(() => followBelief(item, before));
  });
}
