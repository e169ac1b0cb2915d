import { systemOf } from "../../data/system";
import { guardWrite } from "../../foundry/sync/connection";

/** A Faction keeps the words of the Belief that it stems from, so a rewording has to reach it too. */
export async function followBelief(
  { actor: setting, name }: Item.Implementation,
  before: string,
): Promise<void> {
  const stemming = setting?.items.filter((item) => systemOf(item, "faction")?.belief === before) ?? [];
  if (!setting || stemming.length === 0) return;
  const updates = stemming.map(({ id }) => ({ _id: id, system: { belief: name } }));
  await guardWrite(() => setting.updateEmbeddedDocuments("Item", updates));
}
