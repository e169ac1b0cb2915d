/** What this user can see of the campaign in play. Nothing that is hidden from them becomes a fact. */
import { recordsOf } from "../../data/records";
import type { SettingData } from "../../data/stored";
import { campaignActors } from "../../foundry/campaign";
import { heldBy } from "../../foundry/sync/held";
import { t } from "../../foundry/i18n";
import { episodesOf, maskFor } from "../../campaign/records/journal";
import { called, playsAs } from "../../campaign/people/people";
import { maySee } from "../../foundry/visibility";
import { isHidden } from "../../foundry/hidden";
import { dataOf, openMessage } from "../../campaign/table/conflicts";
import { seen } from "../../campaign/table/waiting";
import { conflictsOf } from "../../referee/table/conflicts";
import { nameOf, wordsOf } from "../../rules/conflict/state";
import { isWaiting } from "../../referee/held";
import { factionsInPlay, type Stored } from "../../referee/world";
import { isShown } from "../../rules/table/framing";
import type { TableRecord } from "../../rules/table/records";
import { PARTS, type TableState } from "../../rules/table/state";
import { maskedLine } from "../../rules/chronicle/masked";
import { startsWithName, type SpokenLine } from "../../rules/dialogue/lines";
import { lineOf } from "./moves";
import type { Fact, Snapshot } from "./pure/news";

type Words = Record<string, string | number>;

function fact(kind: string, icon: string, key: unknown[], words: Words = {}): Fact {
  return { key: [kind, ...key], icon, text: t(`Away.News.${kind}`, words) };
}

function newsOfRecord(record: TableRecord): string {
  const { episode } = record;
  if (record.kind === "belief") return t("Away.News.belief", { name: record.name, wording: record.after });
  if (record.kind === "agenda") return t("Away.News.settled", { episode });
  if (record.kind !== "scene") return "";
  const text = [record.question.text || record.platform.text, record.answer?.text].filter(Boolean).join(" ");
  return t("Away.News.scene", { episode, number: record.number, text });
}

function ofScene(table: TableState): Fact[] {
  const { scene, closings } = table;
  const written = PARTS.filter((part) => scene[part].text && isShown(table, part));
  const { name, text } = scene.answer;
  return [
    ...written.map((part) => {
      const { text } = scene[part];
      return fact("part", "edit", [closings, part, text], {
        name: called(scene[part]),
        text,
        part: t(`Table.Part.${part}`),
      });
    }),
    ...(text ? [fact("answer", "speak", [closings, text], { name, text })] : []),
    ...scene.claims.map(({ actor, belief, name, wording }) =>
      fact("claim", "belief", [closings, actor, belief], { name, wording }),
    ),
  ];
}

/** An NPC may have been hidden since they spoke. */
const shownName = (actor: string, name: string): string =>
  actor && isHidden(actor) ? t("Ui.Someone") : name;

const orSpoken = (declaration: string): string => declaration || t("Room.SaidAloud");

function ofConflicts({ uuid, system }: Stored<SettingData>): Fact[] {
  const results = conflictsOf(seen, uuid, system.table).flatMap(({ message, record }) => {
    const winner = record.sides.find(({ won }) => won);
    return winner
      ? fact("won", "crown", [message], {
          name: winner.name,
          text: winner.declarations.map(orSpoken).join(" "),
        })
      : [];
  });
  const message = openMessage();
  const open = (message ? dataOf(message).sides : []).flatMap((side) => {
    const name = shownName(side.npc, nameOf(side));
    const key = [message?.id, side.actor];
    return [
      ...wordsOf(side).map((text) =>
        fact("declared", "conflict", [...key, text], { name, text: orSpoken(text) }),
      ),
      ...side.supporters.map((each) =>
        fact("supports", "support", [...key, each.actor], { supporter: each.name, name }),
      ),
    ];
  });
  return [...results, ...open];
}

function newsOfLine(line: SpokenLine): string {
  const { name, voice, text } = line;
  if (!name || (voice === "action" && startsWithName(line))) return text;
  return t(`Away.News.${voice === "action" ? "did" : "said"}`, { name, text });
}

function saidIn({ uuid, system }: Stored<SettingData>): Snapshot["said"] {
  const mask = maskFor(game.user, uuid);
  return seen
    .dialogue(uuid, system.table.scene)
    .lines.filter(({ user }) => user !== game.user.id)
    .map((line) => ({ time: line.time, text: newsOfLine(maskedLine(line, mask)) }));
}

function ofFactions(setting: Stored<SettingData>): Fact[] {
  const { agenda, ties } = setting.system.table;
  const names = new Map(factionsInPlay(setting).map(({ _id, name }) => [_id, name]));
  const lines = agenda.lines.filter(({ faction, text }) => text && names.has(faction));
  return [
    ...[...names].map(([id, name]) => fact("faction", "faction", [id], { name })),
    ...lines.map(({ faction, text }) =>
      fact("agenda", "agenda", [faction, text], { name: names.get(faction) ?? "", text }),
    ),
    ...ties
      .filter(({ from, to }) => names.has(from) && names.has(to))
      .map(({ from, to, text }) =>
        fact("tie", "tie", [from, to, text], { from: names.get(from) ?? "", to: names.get(to) ?? "", text }),
      ),
  ];
}

function ofCast(): Fact[] {
  const isNews = ({ type }: Actor.Implementation): boolean => type === "pc" || type === "majorNpc";
  return campaignActors()
    .filter((actor) => isNews(actor) && maySee(actor))
    .map(({ type, id, name }) => fact(type === "pc" ? "pc" : "npc", "person", [id], { name }));
}

function factsOf(setting: Stored<SettingData>, records: TableRecord[]): Fact[] {
  const { table } = setting.system;
  const { topics, lines, veils, game } = table.boundaries;
  return [
    fact("boundaries", "stop", [topics, lines, veils, game]),
    {
      ...fact("episode", "next", [table.episode], { episode: table.episode }),
      after: records.findLastIndex(({ episode }) => episode < table.episode) + 1,
    },
    ...table.owed
      .filter(({ actor }) => playsAs(actor))
      .map(({ id, name }) => fact("owed", "wait", [id], { name })),
    ...ofScene(table),
    ...ofConflicts(setting),
    ...ofFactions(setting),
    ...ofCast(),
  ];
}

export function snapshot(): Snapshot {
  const setting = seen.setting();
  const held = heldBy().map((move) => ({ ...lineOf(move), isWaiting: isWaiting(move) }));
  // While a game is being set up, all of it is new, and its own window says so.
  if (!setting || setting.system.table.phase === "setup")
    return { setting: "", records: [], facts: [], said: [], held };
  // News is found by counting records. A scene's record replaces its page of lines so far, so that page can't count.
  const records = recordsOf(episodesOf(setting.uuid)).filter((record) => !("soFar" in record));
  return {
    setting: setting.uuid,
    records: records.map((record) => () => newsOfRecord(record)),
    facts: factsOf(setting, records),
    said: saidIn(setting),
    held,
  };
}
