import type { Package } from "../../preview/server/index";
import { Store } from "../../preview/server/store";
import type { Source } from "../../preview/shared/kinds";
import { guideCast, idOf } from "./cast";

interface Faction extends Source {
  name: string;
  system: { face: string; faceName: string; agendas: string[] };
}

const FACTIONS = ["Saika", "Embei", "Natives", "Sesi"];
const TIES = [
  { from: 0, to: 1, text: "raids the rice caravans of", mutual: false },
  { from: 2, to: 3, text: "want the same valley", mutual: true },
  { from: 3, to: 0, text: "secretly pays", mutual: false },
];

/** Four of NeoNihon's Factions, and the Faces that the guide's table hasn't got. */
function factionsFrom({ packs }: Package): { factions: Faction[]; faces: Source[] } {
  const documents = structuredClone(
    packs.flatMap((pack) => (pack.metadata.name.startsWith("neonihon") ? pack.documents : [])),
  );
  const all = documents.filter(({ type }) => type === "faction") as Faction[];
  const factions = FACTIONS.flatMap((word) => all.find(({ name }) => name.includes(word)) ?? []);
  const faces = factions.flatMap(({ system }) => {
    const isCast = system.faceName.startsWith("Kikuchiyo");
    const face = documents.find(({ _id }) => system.face.endsWith(_id));
    system.face = `Actor.${isCast ? idOf(system.faceName) : (face?._id ?? "")}`;
    return face && !isCast ? [{ ...face, folder: null, ownership: { default: 1 } }] : [];
  });
  return { factions, faces };
}

/** Fills a world that has no actors with a table that is about to frame its first scene. */
export function seedDemo(directory: string, system: Package): void {
  const store = new Store(directory);
  if (store.all("Actor").length > 0) return;
  const players = store.all("User").filter(({ role }) => role === 1);
  const [setting, ...others] = guideCast(players.map(({ _id }) => _id));
  if (!setting) return;
  const { factions, faces } = factionsFrom(system);
  const table = {
    phase: "framing",
    roster: others
      .filter(({ type }) => type === "pc")
      .map(({ _id, name }) => ({ actor: `Actor.${_id}`, name })),
    ties: TIES.map(({ from, to, ...tie }) => {
      const [a, b] = [factions[from], factions[to]];
      return { ...tie, from: a?._id, fromName: a?.name, to: b?._id, toName: b?.name };
    }),
    agenda: {
      lines: factions.map(({ _id, name, system: { agendas } }, index) => {
        return { faction: _id, name, text: agendas[0], focus: index === 0 };
      }),
    },
  };
  const items = [
    ...(setting.items as Source[]),
    ...factions.map((faction) => ({ ...faction, folder: null })),
  ];
  store.put("Actor", {
    ...setting,
    items,
    _stats: { createdTime: Date.now() },
    system: { ...(setting.system as object), table, setup: { source: "neonihon" } },
  });
  for (const actor of [...others, ...faces]) store.put("Actor", actor);
}
