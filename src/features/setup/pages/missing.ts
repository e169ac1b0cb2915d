/** Whom the opening is still waiting for. */
import { listed, t } from "../../../foundry/i18n";
import { allPlayers, playersOf } from "../../../foundry/players";
import { actorAt } from "../../../foundry/lookup";
import { playedPcs } from "../../../rules/setup/opening";
import type { GapContext } from "./parts";
import type { CastingViewer } from "./viewer";
import { playStyle } from "../../../foundry/settings";

const owns = (user: User.Implementation, uuid: string): boolean =>
  playersOf(actorAt(uuid)).some((each) => each === user);

function line(key: string, users: User.Implementation[]): string[] {
  return users.length > 0 ? [t(key, { names: listed(users.map(({ name }) => name)) })] : [];
}

/** Nobody is late with a character until `needsPcs`, when the group has come to them. */
export function missingOf({ situation }: CastingViewer, needsPcs: boolean): GapContext[] {
  // In one room or by post, it says nothing that someone isn't connected.
  if (playStyle() !== "online") return [];
  const { chairs, creating } = situation.setup;
  const here = allPlayers().filter(({ active }) => active);
  const expected = chairs.length - 1;
  const played = playedPcs(situation);
  const without = needsPcs ? here.filter((user) => !played.some((uuid) => owns(user, uuid))) : [];
  const makers = without.filter((user) => creating.some((uuid) => owns(user, uuid)));
  const away = allPlayers().filter(({ active }) => !active);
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
