import type { TableTie } from "../rules/table/state";
import type { Translate } from "../util/translate";

type Wording = Pick<TableTie, "fromName" | "toName" | "text" | "mutual">;

/** "The Guild secretly funds the Saika", or for a mutual tie "The Guild and the Saika are old rivals". */
export function tieSentence(t: Translate, { fromName, toName, text, mutual }: Wording): string {
  return t(mutual ? "Tie.Both" : "Tie.OneSided", { from: fromName, to: toName, text });
}
