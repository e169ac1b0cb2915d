import { t } from "../../../foundry/i18n";
import { packedLook } from "../../../campaign/packs/packed";
import { caveatsOf, lacksOf } from "../../../campaign/packs/caveats";
import type { SettingLook } from "../../../rules/setup/source";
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
  players: number;
  counts: { count: number; chosen: boolean }[];
  settings: SettingCardContext[];
  /** The content note that is being read. */
  note?: { id: string; title: string; html: string };
  custom: CommandButton;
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
  const reason = file && lacksOf(file);
  return {
    ...entry,
    look: file ? file.look : packedLook(entry.id),
    hasNote: !file || Boolean(file.contentNote),
    caveats: file && !reason ? caveatsOf(file, players) : [],
    quick: { ...startButton("quick", players, entry), reason },
    published: { ...startButton("published", players, entry), reason },
  };
}

async function noteOf(id: string): Promise<WelcomeContext["note"]> {
  const source = await library.readySetting(id);
  return source && { id, title: source.title, html: source.contentNote ?? "" };
}

/** The three ways to start: quickly, from a published setting, or with the group's own. */
export async function welcome(players: number, noteFor: string): Promise<WelcomeContext> {
  return {
    players,
    counts: Array.from({ length: MAX_PLAYERS }, (_, index) => ({
      count: index + 1,
      chosen: index + 1 === players,
    })),
    settings: catalogue().map((entry) => settingCard(entry, players)),
    note: await noteOf(noteFor),
    custom: startButton("custom", players),
  };
}
