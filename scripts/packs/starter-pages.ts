/** The journal pages that show a starter's data to a reader, as Markdown. */
import { framesText } from "./frames";
import type { Source } from "./sources";
import { found, seatedAt, type Written } from "./starter";

export interface Generated {
  name: string;
  text: string;
  secret?: boolean;
}

const link = ({ data, path }: Source): string => `[${data.name}](@${path})`;
export const blocks = (...parts: string[]): string => parts.join("\n\n");

function catalystPage(written: Written): Generated {
  const { catalyst, cast, npcs } = written.starter;
  const preludes = cast.flatMap(({ pc, prelude }) =>
    found(written, "cast", "pc", [pc]).map((source) => `${link(source)}. ${prelude}`),
  );
  const people = found(
    written,
    "npcs",
    "majorNpc",
    npcs.map(({ npc }) => npc),
  ).map((npc) => `- ${link(npc)}`);
  const text = blocks(
    "*Read this aloud.*",
    ...catalyst.split("\n"),
    "## Preludes",
    "Each player takes a minute, with no dice, and stops just short of the Catalyst.",
    ...preludes,
    "## Major NPCs",
    people.join("\n"),
  );
  return { name: "The Catalyst", text };
}

function framesPage(written: Written): Generated {
  const { library, source, starter } = written;
  const secrets = starter.npcs.flatMap(({ npc, secret }) =>
    secret ? found(written, "npcs", "majorNpc", [npc]).map((actor) => `- ${link(actor)}: ${secret}`) : [],
  );
  const kept = secrets.length ? ["## What the NPCs keep back", secrets.join("\n")] : [];
  return {
    name: "Scene frames",
    text: blocks(framesText(library, source, starter.frames), ...kept),
    secret: true,
  };
}

function tablePage(written: Written): Generated {
  const { cast, focus, agendas, ties, beliefs } = written.starter;
  const faction = (path: string): string => found(written, "agendas", "faction", [path]).map(link).join();
  const rows = cast.map((_pc, index) => {
    const [before, now] = [seatedAt(written, index), seatedAt(written, index + 1)];
    const joining = now.factions.slice(index === 0 ? 0 : before.factions.length);
    return `| ${index + 1} | ${now.cast.slice(index).map(link).join()} | ${joining.map(link).join(", ")} |`;
  });
  const tieLines = ties.map(({ from, text, to, mutual }) =>
    mutual ? `- ${faction(from)} and ${faction(to)} ${text}` : `- ${faction(from)} ${text} ${faction(to)}`,
  );
  const text = blocks(
    "The quick start lays all of this. To do it by hand, take every row down to your number of players.",
    ["| Players | PC | Factions |", "|---|---|---|", ...rows].join("\n"),
    "## Setting Beliefs",
    beliefs.map((belief) => `- ${belief}`).join("\n"),
    "## Agendas",
    "The first is the focus.",
    [focus, ...agendas].map((agenda) => `- ${faction(agenda.faction)}: ${agenda.text}`).join("\n"),
    "## Ties",
    tieLines.join("\n"),
  );
  return { name: "Laying the table", text };
}

export function starterPages(written: Written): Generated[] {
  return [catalystPage(written), framesPage(written), tablePage(written)];
}
