import { t } from "../../foundry/i18n";
import { actorAt } from "../../foundry/world";
import type { Named } from "../../rules/named";
import { attendingPcs } from "../../rules/table/people";
import { seen } from "../../campaign/table/waiting";
import type { TableViewer } from "../../campaign/table/viewer";

/** A name that stands alone. The Setting is "GM". */
export function titled({ setting }: TableViewer, { actor, name }: Named): string {
  return actor === setting.uuid ? t("Table.GM") : name;
}

export const portraitOf = (actor: string): string => actorAt(actor)?.img ?? seen.shown(actor).img;

/** Whether this user may take the steps that anyone at the table takes for all. */
export function isHere({ sender, situation }: TableViewer): boolean {
  return sender.isGM || attendingPcs(situation).some(({ actor }) => sender.owns(actor));
}
