/** Shows moments one after another. They lie over the page, and every click goes through them. */
import { report } from "../../foundry/notify";
import { announce } from "../../ui/announce";
import { loadTemplate } from "../../ui/templates";
import { pause } from "../../util/deadline";

export interface Moment {
  kind: "win" | "refresh" | "belief" | "evolution" | "revealed";
  icon: string;
  /** A few words above the title. */
  label: string;
  title: string;
  pictures: string[];
  /** Words that have been replaced. */
  before?: string;
  /** Words of the story. */
  words: string[];
  note?: string;
  thrown?: { die: number; face: number; score: number | null };
  hasTokens?: boolean;
}

/** How long a moment stays, in milliseconds. The chat keeps all that it says. */
const STAY = { least: 3500, most: 8000, perLetter: 35, whenOthersWait: 3000 };
/** As long as the style sheet takes to lift it away. */
const LEAVING = 350;

const waiting: Moment[] = [];
let isShowing = false;

function spoken({ label, title, words, note = "" }: Moment): string {
  const told = [...words, note].filter(Boolean).join(" ");
  return `${label}. ${title}${told && `: ${told}`}`;
}

async function present(moment: Moment): Promise<void> {
  const template = await loadTemplate("moments/moment");
  const element = Object.assign(document.createElement("div"), {
    className: `spark theme-dark sp-moment is-${moment.kind}`,
    ariaHidden: "true",
    innerHTML: template(moment),
  });
  const text = spoken(moment);
  // The display hides all else on the page.
  (document.querySelector(".sp-display") ?? document.body).append(element);
  announce("moment", text);

  await pause(STAY.whenOthersWait);
  const reading = Math.min(STAY.most, STAY.least + text.length * STAY.perLetter);
  if (waiting.length === 0) await pause(reading - STAY.whenOthersWait);
  element.classList.add("is-leaving");
  await pause(LEAVING);
  element.remove();
  // So that the same words are spoken again next time.
  announce("moment", "");
}

async function presentAll(): Promise<void> {
  isShowing = true;
  for (let next = waiting.shift(); next; next = waiting.shift()) await present(next).catch(report);
  isShowing = false;
}

export function showMoment(moment: Moment): void {
  waiting.push(moment);
  if (!isShowing) void presentAll();
}
