import { listed, signed, t } from "../foundry/i18n";
import { writerNames } from "./forms/writers";
import { pickedIcons } from "../foundry/terms";
import type { CommandButton } from "./forms/command";

const { escapeHTML } = foundry.utils;
const html = (markup: string): Handlebars.SafeString => new Handlebars.SafeString(markup);
const label = (text: string): string => `role="img" aria-label="${escapeHTML(text)}"`;

function die(faces: number, state: string, shown: number | string, more = ""): string {
  const classes = escapeHTML(`sp-die sp-d${faces} is-${state}`);
  return `<span class="${classes}" ${more}>${escapeHTML(String(shown))}</span>`;
}

const dieName = (faces: number): string => t("Ui.Die", { faces });

const icon = (name: string): string =>
  `<span class="sp-icon sp-icon-${escapeHTML(pickedIcons.get(name) ?? name)}" aria-hidden="true"></span>`;

/** HTML attributes. One that is undefined or blank is left out. */
export type Attributes = Record<string, string | boolean | undefined>;

function written(values: Attributes): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  return given.map(([name, value]) => `${name}="${escapeHTML(String(value))}"`).join(" ");
}

function disabledAttributes(reason = ""): Attributes {
  return reason ? { "aria-disabled": true, "data-reason": reason, title: reason } : {};
}

function buttonAttributes({ command, label: text, look = "", ...more }: CommandButton): Attributes {
  const iconOnly = look.includes("is-icon");
  const { type, actor, target } = command as Record<string, string | undefined>;
  return {
    type: "button",
    class: look.includes("sp-") ? look : `sp-button ${look}`,
    "data-action": "send",
    "data-command": JSON.stringify(command),
    "data-key": more.key ?? [type, actor, target].join(),
    "data-confirm": more.confirm,
    "data-repeat": more.repeat ? true : undefined,
    "aria-label": more.spoken ?? (iconOnly ? text : undefined),
    "aria-pressed": more.pressed,
    title: iconOnly ? text : undefined,
    ...disabledAttributes(more.reason),
  };
}

function button(given: CommandButton): string {
  const words = given.look?.includes("is-icon") ? "" : escapeHTML(given.label);
  const sign = given.icon ? icon(given.icon) : "";
  return `<button ${written(buttonAttributes(given))}>${sign}${words}</button>`;
}

/** The Handlebars helpers that all of Spark's templates share. */
export const helpers = {
  /** `{{sparkText "Common.Harm" count=2}}`: like Foundry's `localize`, but in the game's own terms. */
  sparkText: (key: string, { hash }: { hash: Record<string, string | number> }): string =>
    t(key, Object.keys(hash).length > 0 ? hash : undefined),

  /** `{{sparkIcon "heart"}}`: decoration, so put words or a label beside it. */
  sparkIcon: (name: string): Handlebars.SafeString => html(icon(name)),

  /** `{{sparkButton roll}}`: a button that sends a command, or nothing. */
  sparkButton: (given?: CommandButton | false): Handlebars.SafeString => html(given ? button(given) : ""),

  /** `{{sparkDie 8}}`, or `{{sparkDie 8 face=5 state="current"}}` once it is rolled. */
  sparkDie(
    faces: number,
    { hash }: { hash: { face?: number | null; state?: string; named?: boolean } },
  ): Handlebars.SafeString {
    const name = hash.face ? t("Ui.DieShows", { die: dieName(faces), face: hash.face }) : dieName(faces);
    return html(die(faces, hash.state ?? "free", hash.face ?? (hash.named ? name : faces), label(name)));
  },

  /** `{{sparkToken belief.token}}` */
  sparkToken(present: unknown): Handlebars.SafeString {
    const name = t(present ? "Ui.Token" : "Ui.TokenClaimed");
    return html(`<span class="sp-token${present ? "" : " is-spent"}" ${label(name)}></span>`);
  },

  /** `<button {{sparkDisabled reason}}>`: with a reason, the button stays focusable and gives it when pressed. */
  sparkDisabled: (reason: unknown): Handlebars.SafeString =>
    html(typeof reason === "string" ? written(disabledAttributes(reason)) : ""),

  /** `<button {{sparkPressed chosen}}>` */
  sparkPressed: (pressed: unknown): Handlebars.SafeString =>
    html(`aria-pressed="${pressed ? "true" : "false"}"`),

  /** `{{sparkWriters "sp-hint"}}`, beside the button that moves on: who else is still writing. */
  sparkWriters(look: string): Handlebars.SafeString {
    const names = writerNames();
    if (names.length === 0) return html("");
    const words = escapeHTML(t("Ui.StillWriting", { names: listed(names) }));
    return html(`<p class="${look} sp-writers">${icon("edit")} ${words}</p>`);
  },

  /** `{{sparkWaiting isWaiting}}`: marks what is there only through a move that waits for a GM. */
  sparkWaiting(isWaiting: unknown): Handlebars.SafeString {
    if (!isWaiting) return html("");
    const mark = written({ class: "sp-chip sp-waiting", title: t("Away.MarkHint") });
    return html(`<span ${mark}>${icon("wait")} ${escapeHTML(t("Away.Mark"))}</span>`);
  },

  /** `{{sparkSigned 3}}` */
  sparkSigned: signed,

  /** `{{sparkWord "belief"}}`, or `{{sparkWord "belief" label}}`: one of the game's words, which explains itself. */
  sparkWord(word: string, given?: unknown): Handlebars.SafeString {
    const text = typeof given === "string" ? given : t(`Glossary.${word}.Word`);
    const meaning = written({ "data-word": word, "aria-description": t(`Glossary.${word}.Means`) });
    return html(`<span class="sp-word" role="link" tabindex="0" ${meaning}>${escapeHTML(text)}</span>`);
  },

  /** `{{sparkTerm "Attribute" key}}`: translates the name of that Attribute. */
  sparkTerm: (family: string, key: string): string => t(`${family}.${key}`),
};

export function registerHelpers(): void {
  for (const [name, helper] of Object.entries(helpers)) Handlebars.registerHelper(name, helper);
}
