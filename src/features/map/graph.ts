/** Reads the map's nodes and edges from the world, as far as their audience may see them. */
import { faceOf } from "../../campaign/people/pictures";
import type { FactionData, HistoryAnswer, SettingData } from "../../data/stored";
import { systemOf } from "../../data/system";
import { campaignActors } from "../../foundry/campaign";
import { isHidden } from "../../foundry/hidden";
import { t } from "../../foundry/i18n";
import { isGM, mayRead, maySee, type Audience } from "../../foundry/visibility";
import { actorAt } from "../../foundry/lookup";
import { tieSentence, type Tie } from "../../rules/tie";
import { factionsInPlay, itemsOf, type Stored } from "../../referee/world";
import type { Graph, MapEdge, MapNode } from "./pure/graph";

type Setting = Stored<SettingData>;
type Person = Actor.Implementation;

function faceOn({ face, faceName }: FactionData, audience: Audience): Pick<MapNode, "detail" | "faceImg"> {
  if (isHidden(face, audience)) return { detail: "", faceImg: "" };
  const actor = actorAt(face);
  if (!actor) {
    const isGone = faceOf({ face, faceName })?.isGone;
    return { detail: isGone ? t("Map.DeletedFace", { name: faceName }) : faceName, faceImg: "" };
  }
  const detail = maySee(actor, "everyone") ? actor.name : t("Map.HiddenFace", { name: actor.name });
  return { detail, faceImg: actor.img ?? "" };
}

function factionsOf(setting: Setting, audience: Audience): MapNode[] {
  const factions = isGM(audience) ? itemsOf(setting, "faction") : factionsInPlay(setting);
  return factions.map(({ _id, uuid, name, img = "", system }) => {
    const line = setting.system.table.agenda.lines.find(({ faction }) => faction === _id);
    return {
      id: _id,
      uuid,
      kind: "faction",
      name,
      img,
      ...faceOn(system, audience),
      agenda: line?.text ?? "",
      isFocus: line?.focus ?? false,
      isHidden: system.hidden,
    };
  });
}

function personOf(actor: Person, audience: Audience): MapNode {
  const pc = systemOf(actor, "pc");
  const strengths = mayRead(actor, audience) ? systemOf(actor, "majorNpc")?.strengths : undefined;
  return {
    id: actor.uuid,
    uuid: actor.uuid,
    kind: pc ? "pc" : "majorNpc",
    name: actor.name,
    img: actor.img ?? "",
    detail: pc?.concept ?? strengths?.join(", ") ?? "",
    faceImg: "",
    agenda: "",
    isFocus: false,
    isHidden: !maySee(actor, "everyone"),
  };
}

function peopleOf(setting: Setting, audience: Audience): Person[] {
  const pcs = setting.system.table.roster.flatMap(({ actor }) => actorAt(actor) ?? []);
  const npcs = campaignActors().filter(({ type }) => type === "majorNpc");
  return [...pcs, ...npcs].filter((actor) => maySee(actor, audience));
}

/** Ready PCs name their Factions and friends without a UUID, and may name a Faction by its Face. */
function subjectOf({ about, aboutName }: HistoryAnswer, nodes: MapNode[]): MapNode | undefined {
  const isNamed = ({ kind, name, detail }: MapNode): boolean =>
    aboutName !== "" && (name === aboutName || (kind === "faction" && detail === aboutName));
  return nodes.find(({ uuid }) => uuid === about) ?? nodes.find(isNamed);
}

function answersOf(pc: Person, nodes: MapNode[]): MapEdge[] {
  return (systemOf(pc, "pc")?.history ?? []).flatMap((entry) => {
    const to = subjectOf(entry, nodes)?.id;
    if (!to || !entry.answer) return [];
    return edgeOf("history", { from: pc.uuid, to, text: entry.answer, mutual: false });
  });
}

function edgeOf(kind: MapEdge["kind"], { from, to, text, mutual }: Tie, isHidden = false): MapEdge {
  return { kind, from, to, text, mutual, isHidden };
}

export function graphOf(setting: Setting, withPeople: boolean, audience: Audience = game.user): Graph {
  const { table, map, prep } = setting.system;
  const people = withPeople ? peopleOf(setting, audience) : [];
  const nodes = [...factionsOf(setting, audience), ...people.map((actor) => personOf(actor, audience))];
  const all = [
    ...table.ties.map((tie) => edgeOf("tie", tie)),
    ...(isGM(audience) ? prep.ties : []).map((tie) => edgeOf("tie", tie, true)),
    ...map.links.map((link) => edgeOf("link", link)),
    ...people.filter((actor) => mayRead(actor, audience)).flatMap((actor) => answersOf(actor, nodes)),
  ];
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const edges = all.flatMap((edge) => {
    const [from, to] = [byId.get(edge.from), byId.get(edge.to)];
    if (!from || !to || from === to) return [];
    return { ...edge, isHidden: edge.isHidden || from.isHidden || to.isHidden };
  });
  return { nodes, edges };
}

/** Gives the function that tells an edge of this graph as a sentence. */
export function sentencesOf({ nodes }: Graph): (edge: MapEdge) => string {
  const names = new Map(nodes.map(({ id, name }) => [id, name]));
  return ({ kind, from, to, text, mutual, isHidden }) => {
    const [fromName = "", toName = ""] = [names.get(from), names.get(to)];
    const sentence =
      kind === "history"
        ? t("Map.History", { from: fromName, to: toName, text })
        : tieSentence(t, { fromName, toName, text, mutual });
    return isHidden ? `${sentence} ${t("Map.HiddenTie")}` : sentence;
  };
}
