import { escapeHtml } from "./escape";
import { trackDice } from "./track";

const html = (markup: string): Handlebars.SafeString => new Handlebars.SafeString(markup);
const label = (text: string): string => `role="img" aria-label="${escapeHtml(text)}"`;

function die(faces: number, state: string, shown: number, attributes = ""): string {
  const classes = escapeHtml(`sp-die sp-d${faces} is-${state}`);
  return `<span class="${classes}" ${attributes}>${escapeHtml(String(shown))}</span>`;
}

const dieName = (faces: number): string => game.i18n.format("SPARK.Ui.Die", { faces: String(faces) });

/** The Handlebars helpers that all of Spark's templates share. */
export const helpers = {
  /** `{{sparkIcon "heart"}}`: decoration, so put words or a label beside it. */
  sparkIcon: (name: string): Handlebars.SafeString =>
    html(`<span class="sp-icon sp-icon-${escapeHtml(name)}" aria-hidden="true"></span>`),

  /** `{{sparkDie 8}}`, or `{{sparkDie 8 face=5 state="current"}}` once it is rolled. */
  sparkDie(
    faces: number,
    { hash }: { hash: { face?: number | null; state?: string } },
  ): Handlebars.SafeString {
    const name = hash.face
      ? game.i18n.format("SPARK.Ui.DieShows", { die: dieName(faces), face: String(hash.face) })
      : dieName(faces);
    return html(die(faces, hash.state ?? "free", hash.face ?? faces, label(name)));
  },

  /** `{{sparkTrack attribute}}`: the dice of an Attribute, to look at. */
  sparkTrack(attribute: { level: number; harm: number }): Handlebars.SafeString {
    const dice = trackDice(attribute).filter(({ state }) => state !== "empty");
    const current = dice.find(({ state }) => state === "current");
    const name = game.i18n.format("SPARK.Ui.Track", {
      die: current ? dieName(current.faces) : game.i18n.localize("SPARK.Ui.NoDie"),
      harm: String(attribute.harm),
    });
    const shapes = dice.map(({ faces, state }) => die(faces, state, faces)).join("");
    return html(`<span class="sp-track" ${label(name)}>${shapes}</span>`);
  },

  /** `{{sparkToken belief.token}}` */
  sparkToken(present: unknown): Handlebars.SafeString {
    const name = game.i18n.localize(present ? "SPARK.Ui.Token" : "SPARK.Ui.TokenClaimed");
    return html(`<span class="sp-token${present ? "" : " is-spent"}" ${label(name)}></span>`);
  },

  /** `<button {{sparkDisabled reason}}>`: with a reason, the button stays focusable and gives it when pressed. */
  sparkDisabled(reason: unknown): Handlebars.SafeString {
    if (typeof reason !== "string" || !reason) return html("");
    const text = escapeHtml(reason);
    return html(`aria-disabled="true" data-reason="${text}" title="${text}"`);
  },

  /** `<button {{sparkPressed chosen}}>` */
  sparkPressed: (pressed: unknown): Handlebars.SafeString =>
    html(`aria-pressed="${pressed ? "true" : "false"}"`),
};
