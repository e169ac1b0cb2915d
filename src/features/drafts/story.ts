/** What a draft can be about, by the `data-about` around its box, and when that is over. */
import { systemOf } from "../../data/system";
import { activeSetting } from "../../foundry/active-setting";
import { actorAt } from "../../foundry/world";
import type { Story } from "../../ui/forms/story";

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

export const STORY: Story = {
  now: (kind) => kind && JSON.stringify(aboutNow(kind)),

  standing(text) {
    if (!text) return "open";
    const about = readAbout(text);
    const now = aboutNow(about.kind);
    if (text === JSON.stringify(now)) return "open";
    if (about.campaign !== now.campaign) return actorAt(about.campaign) ? "away" : "over";
    // Undoing a Closing sets the next scene aside, until this one has ended again.
    return (about.closings ?? 0) > (now.closings ?? 0) && about.episode === now.episode ? "away" : "over";
  },
};
