/** What a draft can be about, by the `data-about` around its box, and when that is over. */
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { actorAt } from "../../foundry/lookup";
import type { Draft } from "./draft-store";

export interface About {
  kind: string;
  /** The UUID of the Setting. Blank while there is none. */
  campaign: string;
  episode?: number;
  /** The Closings before a scene. Unlike its number, the GM can't change that. */
  closings?: number;
  /** A phase of the Table, or a page of set-up. */
  step?: string;
}

function aboutNow(kind: string): About {
  const setting = activeSetting();
  const system = systemOf(setting, "setting");
  const campaign = { kind, campaign: setting?.uuid ?? "" };
  if (!system) return campaign;
  const { episode, closings, phase, agenda } = system.table;
  const { stage, step, opening } = system.setup;
  if (kind === "episode") return { ...campaign, episode };
  if (kind === "scene") return { ...campaign, episode, closings };
  if (kind === "agendas") return { ...campaign, episode: agenda.episode };
  // Settling the Agenda card ends the picks, though the phase goes on.
  const part = phase === "advancing" ? `${phase} ${agenda.episode}` : phase;
  if (kind === "phase") return { ...campaign, episode, closings, step: part };
  if (kind === "page") return { ...campaign, step: [stage, step, opening].join() };
  return campaign;
}

export const readAbout = (about: string): About => JSON.parse(about) as About;

/** The present campaign, scene or step, as a draft stores it. Blank for a box on a sheet or a card. */
export const presentAbout = (kind: string): string => kind && JSON.stringify(aboutNow(kind));

/** Whether a draft's scene or step is current. One that is "away", as in another campaign, may become so again. */
export function standingOf(text: string): "open" | "away" | "over" {
  if (!text) return "open";
  const about = readAbout(text);
  const now = aboutNow(about.kind);
  if (text === JSON.stringify(now)) return "open";
  if (about.campaign !== now.campaign) return actorAt(about.campaign) ? "away" : "over";
  // Undoing a Closing sets the next scene aside, until this one has ended again.
  return (about.closings ?? 0) > (now.closings ?? 0) && about.episode === now.episode ? "away" : "over";
}

export const isOpenDraft = ({ about }: Pick<Draft, "about">): boolean => standingOf(about) === "open";
