/** Whom the opening is still waiting for. */
import { listed, t } from "../../../foundry/i18n";
import { playersOf } from "../../../campaign/people/people";
import { playedPcs } from "../../../rules/setup/opening";
import type { GapContext } from "./worksheet";
import type { CastingViewer } from "./viewer";

const players = (): User.Implementation[] => game.users.filter(({ isGM }) => !isGM);

const owns = (user: User.Implementation, uuid: string): boolean => playersOf(uuid).includes(user);

function line(key: string, users: User.Implementation[]): string[] {
  return users.length > 0 ? [t(key, { names: listed(users.map(({ name }) => name)) })] : [];
}

/** Nobody is late with a character until `needsPcs`, when the group has come to them. */
export function missingOf({ situation }: CastingViewer, needsPcs: boolean): GapContext[] {
  const { chairs, creating } = situation.setup;
  const here = players().filter(({ active }) => active);
  const expected = chairs.length - 1;
  const played = playedPcs(situation);
  const without = needsPcs ? here.filter((user) => !played.some((uuid) => owns(user, uuid))) : [];
  const makers = without.filter((user) => creating.some((uuid) => owns(user, uuid)));
  const away = players().filter(({ active }) => !active);
  // A world may have many more users than this table, and then their names say nothing.
  const named = away.length <= expected ? away : [];
  const absence = [
    t("Opening.Missing.Count", { here: here.length, expected }),
    ...line("Opening.Missing.Away", named),
  ];
  const lines = [
    ...(here.length < expected ? [absence.join(" ")] : []),
    ...line(
      "Opening.Missing.Choosing",
      without.filter((user) => !makers.includes(user)),
    ),
    ...line("Opening.Missing.Creating", makers),
  ];
  const allHere = t(needsPcs ? "Opening.Missing.AllCast" : "Opening.Missing.AllHere");
  return (lines.length > 0 ? lines : [allHere]).map((text) => ({ text, optional: true }));
}
