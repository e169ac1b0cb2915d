import { listed, t } from "../../../foundry/i18n";
import { packedLook } from "../../../campaign/packs/packed-look";
import { inventionsFor } from "../../../rules/setup/quick";
import type { SettingLook, SettingSource } from "../../../rules/setup/source";
import { MAX_PLAYERS } from "../../../rules/setup/start";
import type { Way } from "../../../rules/setup/state";
import type { CommandButton } from "../../../ui/forms/command";
import { importedSettings } from "../../../campaign/packs/imported";
import { catalogue, library } from "../../../campaign/packs/library";

type Entry = ReturnType<typeof catalogue>[number];

interface SettingCardContext extends Entry {
  look?: SettingLook;
  hasNote: boolean;
  /** What a quick start of an imported setting would lack, or make up. */
  caveats: string[];
  quick: CommandButton;
  published: CommandButton;
}

/** For `setup/welcome.hbs`. */
export interface WelcomeContext {
  counts: { count: number; chosen: boolean }[];
  settings: SettingCardContext[];
  /** The content note that is being read. */
  note?: { id: string; title: string; html: string };
  custom: CommandButton;
}

function caveatsOf(source: SettingSource, players: number): string[] {
  const { ranks, ties, faces, agendas } = inventionsFor(source, players);
  const rankNames = ranks && { strong: t(`Attribute.${ranks.strong}`), weak: t(`Attribute.${ranks.weak}`) };
  return [
    t("Setup.Caveat.Pcs"),
    rankNames ? t("Setup.Caveat.Ranks", rankNames) : "",
    ties > 0 ? t("Setup.Caveat.Ties", { count: ties }) : "",
    faces.length > 0 ? t("Setup.Caveat.Faces", { names: listed(faces) }) : "",
    agendas.length > 0 ? t("Setup.Caveat.Agendas", { names: listed(agendas) }) : "",
  ].filter(Boolean);
}

function startButton(way: Way, players: number, entry?: Entry): CommandButton {
  const label = t(`Setup.Way.${way}`);
  return {
    command: { type: "start", way, setting: entry?.id, players, opening: true },
    label,
    look: way === "quick" ? "is-primary" : "",
    spoken: entry && `${label}: ${entry.title}`,
  };
}

function settingCard(entry: Entry, players: number): SettingCardContext {
  const file = importedSettings().find(({ id }) => id === entry.id);
  return {
    ...entry,
    look: file ? file.look : packedLook(entry.id),
    hasNote: !file || Boolean(file.contentNote),
    caveats: file ? caveatsOf(file, players) : [],
    quick: startButton("quick", players, entry),
    published: startButton("published", players, entry),
  };
}

async function noteOf(id: string): Promise<WelcomeContext["note"]> {
  const source = await library.readySetting(id);
  return source && { id, title: source.title, html: source.contentNote ?? "" };
}

/** The three ways to start: quickly, from a published setting, or with the group's own. */
export async function welcome(players: number, noteFor: string): Promise<WelcomeContext> {
  return {
    counts: Array.from({ length: MAX_PLAYERS }, (_, index) => ({
      count: index + 1,
      chosen: index + 1 === players,
    })),
    settings: catalogue().map((entry) => settingCard(entry, players)),
    note: await noteOf(noteFor),
    custom: startButton("custom", players),
  };
}
