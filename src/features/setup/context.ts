/** Which page the set-up window shows. It follows from how far the active Setting is. */
import type { SettingData } from "../../data/stored";
import { senderOf } from "../../foundry/sync/referee";
import { world } from "../../foundry/world";
import { offFor } from "../../foundry/terms";
import { characterOf } from "../../referee/setup/casting";
import type { ReadySetting } from "../../referee/setup/library";
import { isType, type Stored } from "../../referee/world";
import { needsFocus } from "../../rules/setup/casting";
import { resumeAt, type CharacterStep } from "../../rules/setup/character";
import { MANUAL } from "../../ui/glossary";
import { progress, type Progress } from "./build";
import { likelyPlayers } from "./commands";
import { draftPc } from "./draft-pc";
import { awaitsCharacter, isHeld } from "./holding";
import { library, talentsFor } from "../../campaign/packs/library";
import { creation, type CreationContext } from "./pages/creation";
import { openingPage, type OpeningContext, type Seen } from "./pages/opening";
import type { PcDocument } from "./pages/pc-card";
import { CastingViewer } from "./pages/viewer";
import { welcome, type WelcomeContext } from "./pages/welcome";
import { worksheetPage, type WorksheetContext } from "./pages/worksheet";
import { mayUndoQuickStart } from "./start-over";
import { playStyleChoices, type PlayStyleChoice } from "../../campaign/people/play-style";

/** One of these is shown. */
interface SetupPage {
  welcome?: WelcomeContext;
  waiting?: boolean;
  worksheet?: WorksheetContext;
  building?: { progress?: Progress };
  opening?: OpeningContext;
  creation?: CreationContext;
}

/** What `setup/setup` draws. */
export interface SetupContext extends SetupPage {
  isGM: boolean;
  manual: string;
  playStyles: PlayStyleChoice[];
  mayStartOver: boolean;
}

/** What one user's window remembers. */
export interface SetupView extends Seen {
  /** Until the GM picks a number, it follows who is connected. */
  players?: number;
  /** The id of the setting whose content note is open. */
  noteFor: string;
  /** The PC that a GM is making. A player's is their own. */
  chosenPc: string;
  making?: { uuid: string; step: CharacterStep };
  search: string;
}

async function creationPage(
  setting: Stored<SettingData>,
  pc: PcDocument,
  view: SetupView,
  readySetting?: ReadySetting,
): Promise<CreationContext> {
  if (view.making?.uuid !== pc.uuid) {
    view.making = { uuid: pc.uuid, step: resumeAt(characterOf(pc, offFor()), needsFocus(setting.system)) };
  }
  const { making, search } = view;
  const [talents, samples] = await Promise.all([talentsFor(readySetting), library.samples()]);
  return creation({ setting, pc, talents, samples, search, step: making.step });
}

/** Someone who makes a PC alone doesn't wait for the group to circle an Agenda. */
function pastFocus(setting: Stored<SettingData>): Stored<SettingData> {
  return { ...setting, system: { ...setting.system, setup: { ...setting.system.setup, stage: "done" } } };
}

async function pageFor(setting: Stored<SettingData>, view: SetupView): Promise<SetupPage> {
  const { setup } = setting.system;
  if (setup.stage === "building") return { building: { progress } };
  const readySetting = await library.readySetting(setup.source);
  if (setup.stage === "worksheet")
    return { worksheet: worksheetPage(setting, await library.samples(), readySetting) };

  const isMine = (uuid: string): boolean => (game.user.isGM ? uuid === view.chosenPc : senderOf().owns(uuid));
  const viewer = new CastingViewer(setting, readySetting);
  const draft = viewer.own || awaitsCharacter(setting) ? undefined : draftPc();
  const pc = world.get(setup.creating.find(isMine) ?? "") ?? draft;
  view.isBriefed ||= viewer.own !== undefined;
  if (isType(pc, "pc")) {
    const isAlone = pc === draft || isHeld(setting, "focus");
    return { creation: await creationPage(isAlone ? pastFocus(setting) : setting, pc, view, readySetting) };
  }

  const opening = await openingPage(viewer, view);
  if (opening.note) view.notePage ??= opening.page;
  view.isBriefed ||= ["introduction", "boundaries"].includes(opening.page);
  return { opening };
}

async function firstPage({ players, noteFor }: SetupView): Promise<SetupPage> {
  if (!game.user.isGM) return { waiting: true };
  return { welcome: await welcome(players ?? likelyPlayers(), noteFor) };
}

export async function contextOf(view: SetupView): Promise<SetupContext> {
  const setting = world.setting();
  // Another Setting has another opening.
  if (!setting) Object.assign(view, { isBriefed: false, notePage: undefined });
  const page = await (setting ? pageFor(setting, view) : firstPage(view));
  return {
    ...page,
    isGM: game.user.isGM,
    manual: MANUAL,
    playStyles: playStyleChoices(),
    mayStartOver: setting !== undefined && mayUndoQuickStart(setting.system),
  };
}
