/** The words by which notes name their parts. An export uses the first of each list. */
import { fold } from "../../../util/text";

export type Language = "en" | "fr";
type Vocabulary = Record<string, Record<Language, string>>;

/** Starts words that an export has marked, so that nothing is guessed from them. No real text has this character. */
export const AS_WRITTEN = "\ufdd0";

const SECTIONS = {
  introduction: {
    en: "Introduction, intro, pitch, elevator pitch, premise, overview, summary, synopsis, setting, concept",
    fr: "Introduction, présentation, prémisse, résumé, aperçu, contexte, accroche, univers",
  },
  beliefs: {
    en: "Beliefs, setting beliefs, themes, tenets",
    fr: "Croyances, convictions",
  },
  factions: {
    en: "Factions, groups, organisations, organizations, orgs, power groups",
    fr: "Factions, groupes",
  },
  ties: {
    en: "Ties, relationships, relations, faction ties, faction relationships, faction relations, connections",
    fr: "Liens",
  },
  npcs: {
    en: "NPCs, cast, people, persons, characters, non-player characters, dramatis personae, cast of characters",
    fr: "PNJ, personnages, personnages non-joueurs, personnes, gens",
  },
  places: {
    en: "Places, locations, locales, sites, landmarks, places of interest, points of interest, gazetteer",
    fr: "Lieux, endroits",
  },
  talents: { en: "Talents", fr: "Talents" },
  secrets: {
    en: "Secrets, private, hidden, twists, truth, real story, gm, dm",
    fr: "Secrets, privé, caché, vérité, mj",
  },
  leftovers: {
    en: "Other notes, templates, sessions, session notes, player characters, PCs",
    fr: "Autres notes, modèles, séances, personnages joueurs, PJ",
  },
} satisfies Vocabulary;

const LABELS = {
  name: { en: "Name, title", fr: "Nom, titre" },
  kind: { en: "Type, tags, kind, category", fr: "Type, catégorie" },
  genre: { en: "Genre", fr: "Genre" },
  description: {
    en: "Description, appearance, looks, personality, about, overview, summary, role",
    fr: "Description, apparence, personnalité, résumé",
  },
  mandate: {
    en: "Mandate, goals, purpose, aims, wants, mission, motivation, motive, what they want",
    fr: "Mandat, buts, veut, veulent, raison d’être",
  },
  belief: { en: "Belief", fr: "Croyance" },
  face: {
    en: "Face, leader, led by, head, chief, boss, run by",
    fr: "Visage, chef, cheffe, dirigeant, dirigeante, meneur, meneuse, dirigé par, dirigée par",
  },
  agenda: {
    en: "Agenda, plans, plans to, wants to, want to, trying to, next move, current goal, current plan, scheme",
    fr: "Objectif, projets",
  },
  strength: { en: "Strength, strong, good at, skills", fr: "Force, fort, forte, points forts, atouts" },
  weakness: { en: "Weakness, weaknesses, weak, flaws", fr: "Faiblesse, faible, points faibles, défauts" },
  allies: { en: "Allies, ally, allied with", fr: "Alliés" },
  enemies: { en: "Enemies, enemy, rivals", fr: "Ennemis, rivaux" },
} satisfies Vocabulary;

/** Usual headings that name no Faction, person or place. */
const TOPICS = `history, background, backstory, timeline, lore, notes, ideas, to do, todo, house rules, rules, magic,
  religion, calendar, items, loot, quests, hooks, plot hooks, plot, rumours, rumors, inspirations, members, resources,
  assets, stats, quotes, links, misc, mysteries, questions, open questions, session, episode, tone, safety, histoire,
  chronologie, idées, à faire, règles, règles maison, magie, calendrier, objets, quêtes, intrigues, rumeurs, membres,
  ressources, divers, mystères, séance`;

export type Section = keyof typeof SECTIONS;
export type Label = keyof typeof LABELS;

const FILLER =
  /^(the|our|main|major|minor|key|core|notable|important\w*|les?|la|l|principa\w+|majeurs?|cles?)$/;
/** No heading or label is longer. */
const LONGEST = 80;

/** Each line is looked up many times, and plain ASCII needs none of the work of folding. */
const folded = (text: string): string => (/^[ -~]*$/.test(text) ? text.toLowerCase() : fold(text));

/** Equal for a word in any letter case, singular or plural, with or without numbers and emoji. */
function keyOf(text: string): string {
  if (text.length > LONGEST || text.includes(AS_WRITTEN)) return "";
  const words = folded(text).match(/\p{L}+/gu) ?? [];
  return words
    .filter((word) => !FILLER.test(word))
    .map((word) => word.replace(/[sx]$/, ""))
    .join(" ");
}

function indexed<Words extends Vocabulary>(vocabulary: Words): Map<string, keyof Words> {
  const entries = Object.entries(vocabulary).flatMap(([meaning, { en, fr }]) =>
    `${en},${fr}`.split(",").map((word) => [keyOf(word), meaning] as const),
  );
  return new Map(entries);
}

const [sections, labels] = [indexed(SECTIONS), indexed(LABELS)];
const topics = new Set(TOPICS.split(",").map(keyOf));

/** What marks a heading or a label as the GM's own, whatever else it says. It is tested on folded text. */
const FOR_THE_GM =
  /\b(spoilers?|secrets\b(?! societ)|(gm|dm|mj|game ?master|dungeon master)('?s)?\W?(only|notes?|eyes|info|section|stuff|seulement|secret)|(for the|pour l[ea]|notes? (du|de la)|reservee?s? (au|a la)) (gm|dm|mj)|not for (the )?players)\b|\bsecret\W*$/;

/** Without what a heading adds in brackets or after a slash, as in "Themes / what we argue about". */
export const withoutAside = (text: string): string => text.slice(0, LONGEST + 1).replace(/\(.*\)| \/ .*/, "");

export function isForTheGm(text: string): boolean {
  if (text.length > LONGEST || text.includes(AS_WRITTEN)) return false;
  return sections.get(keyOf(withoutAside(text))) === "secrets" || FOR_THE_GM.test(folded(text));
}

/** The section that these very words name. */
export const sectionCalled = (text: string): Section | undefined => sections.get(keyOf(text));

/** The same for a heading, which may say more: "Factions of the Reach", "People and places". */
export function sectionOf(heading: string): Section | undefined {
  if (isForTheGm(heading)) return "secrets";
  if (heading.length > LONGEST) return undefined;
  const text = withoutAside(heading);
  const key = keyOf(text);
  const pair = keyOf(text.replace(/[&/]/g, " and ")).split(/ (?:and|et) /);
  if (pair.every((word) => sections.has(word))) return sections.get(pair[0] ?? "");
  const [, head] = /^(faction|npc|pnj|location|lieu|belief) (?:of|in|at|so|de|du|d|a)\b/.exec(key) ?? [];
  return sections.get(head ?? key);
}

export const labelOf = (text: string): Label | undefined => labels.get(keyOf(text));

/** Also "Session 3: the wreck". */
export const isTopic = (text: string): boolean =>
  topics.has(keyOf(text)) || /^(session|s[ée]ance|[ée]pisode) \d/i.test(text);

export const isKnownWord = (text: string): boolean =>
  Boolean(sectionOf(text) ?? labelOf(text)) || isTopic(text);

/** "Places: a; b" lists places, while "Location: deck nine" says where someone is. */
export const isPlural = (label: string): boolean => /(s|x|cast|people|pnj)\W*$/i.test(label);

export function wordFor(meaning: Section | Label, language: Language): string {
  return { ...SECTIONS, ...LABELS }[meaning][language].split(",")[0] ?? "";
}

export const AND = { en: "and", fr: "et" };

export const SCOPE_WORDS = {
  broad: { en: "broad", fr: "large" },
  common: { en: "common", fr: "courant" },
  deep: { en: "deep", fr: "profond" },
};
