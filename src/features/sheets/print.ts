import { trackDice, type TrackDie } from "../../campaign/people/dice";
import { SYSTEM_PATH } from "../../data/id";
import type { HistoryAnswer } from "../../data/stored";
import { requireSystem } from "../../data/system";
import { isAboutHidden } from "../../foundry/hidden";
import { attributesFor } from "../../foundry/terms";
import type { Attribute } from "../../rules/person";
import { renderTemplate } from "../../ui/templates";
import { beliefsOf, talentsOf, type BeliefRow, type ScopeRow } from "./rows";

/** The height of a Letter page inside its margins, in CSS pixels. A4 is taller. */
const PAGE_HEIGHT = 940;

export interface PrintContext {
  name: string;
  img?: string | null;
  concept: string;
  pronouns: string;
  influence: number;
  history: HistoryAnswer[];
  lang: string;
  base: string;
  styles: string;
  attributes: { key: Attribute; dice: TrackDie[] }[];
  beliefs: BeliefRow[];
  scopes: ScopeRow[];
}

function printContext(actor: Actor.Implementation): PrintContext {
  const { concept, pronouns, influence, history, attributes } = requireSystem(actor, "pc");
  return {
    name: actor.name,
    img: actor.img,
    concept,
    pronouns,
    influence,
    history: history.filter((answer) => !isAboutHidden(answer, actor, "everyone")),
    lang: game.i18n.lang,
    // Paths start from the game's own page, whichever window the sheet is in.
    base: document.baseURI,
    styles: `${SYSTEM_PATH}/assets/spark-rpg.css`,
    attributes: attributesFor(actor).map((key) => ({ key, dice: trackDice(attributes[key]) })),
    beliefs: beliefsOf(actor),
    scopes: talentsOf(actor),
  };
}

/**
 * Prints a PC on one page, from a frame of its own so that nothing of Foundry's is printed.
 * @param home the document that the sheet is in, so that a detached sheet prints from its own window
 */
export async function printSheet(actor: Actor.Implementation, home: Document): Promise<void> {
  const srcdoc = await renderTemplate("sheets/print", printContext(actor));
  home.querySelector(".sp-print-frame")?.remove();
  const frame = Object.assign(home.createElement("iframe"), {
    className: "sp-print-frame",
    srcdoc,
    inert: true,
  });
  await new Promise((loaded) => home.body.appendChild(frame).addEventListener("load", loaded));
  const page = frame.contentDocument;
  if (!page) return;
  await page.fonts.ready;
  page.body.style.zoom = String(Math.min(1, PAGE_HEIGHT / page.body.scrollHeight));
  frame.contentWindow?.print();
}
