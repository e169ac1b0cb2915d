/** The pictures in `assets/backdrops`, for a group's own world. Each is drawn in every mood. */
import { SYSTEM_PATH } from "./id";
import { type Keywords, rankByKeywords } from "./keywords";

const CATALOGUE = {
  coast: {
    accent: "#3f9fb5",
    en: "sea ocean coast* lighthouse island isle harbor harbour port sail* pirate fisher* fishing whal* tide shore beach shipwreck* archipelago naval navy smuggl* drowned",
    fr: "mer phare ile cotier* marin pecheur maree plage naufrag* archipel corsaire rivage falaise",
  },
  starship: {
    accent: "#5c9ce6",
    en: "starship spaceship space star planet* orbit* galax* galactic alien asteroid interstellar reactor airlock hull cryo* mars lunar generation-ship colony-ship science-fiction sci-fi",
    fr: "vaisseau espace spatia* etoile galactique extraterrestre asteroide stellaire reacteur",
  },
  city: {
    accent: "#d98a4a",
    en: "city canal guild merchant thief thieves renaissance venice republic bridge cathedral bazaar steampunk victorian",
    fr: "ville cite canaux guilde marchand voleur venise republique pont cathedrale",
  },
  street: {
    accent: "#e0568f",
    en: "street neon cyber* megac* corporat* hacker police detective gang* mafia noir downtown subway urban modern superhero* android skyscraper nightclub",
    fr: "rue policier* enquete* metro urbain* moderne androide banlieue megapole",
  },
  forest: {
    accent: "#5fa860",
    en: "forest wood woodland tree grove druid* elf elves fae fairy fairies jungle ranger wilderness outlaw",
    fr: "foret bois arbre elfe fee sylv* clairiere",
  },
  court: {
    accent: "#d4a23c",
    en: "court throne king queen kingdom palace empire emperor empress crown royal* noble dynasty prince* castle knight heir duke",
    fr: "cour trone roi reine royaume palais empereur imperatrice couronne dynastie chateau chevalier duc",
  },
  waste: {
    accent: "#dd8a45",
    en: "desert waste wasteland dune sand drought caravan oasis nomad* apocalyp* fallout scaveng* ruin pharaoh",
    fr: "secheresse caravane ruine pharaon aride",
  },
  mountains: {
    accent: "#7f9fd0",
    en: "mountain peak summit monastery monk temple cliff highland alpine dragon pilgrim* samurai",
    fr: "montagne sommet monastere moine pelerin* samourai cime",
  },
  village: {
    accent: "#b5a642",
    en: "village* farm* harvest hamlet peasant rural mill countryside shepherd orchard parish valley",
    fr: "ferme fermier recolte moisson hameau paysan* moulin berger verger vallee",
  },
  underground: {
    accent: "#45b8b0",
    en: "underground cave cavern* tunnel miner mining mines dungeon dwarf dwarves bunker underworld subterranean catacomb crystal",
    fr: "souterrain* grotte mineur donjon nain catacombe cristal",
  },
  frontier: {
    accent: "#d0703c",
    en: "frontier western cowboy sheriff saloon ranch* railroad railway prairie gunslinger prospector homestead* cattle canyon",
    fr: "sherif pionnier betail ouest ranch",
  },
  swamp: {
    accent: "#8fae4a",
    en: "swamp* marsh* bog bayou fen mire witch* delta river mangrove",
    fr: "marais marecage* sorcier* fleuve riviere tourbiere",
  },
  snow: {
    accent: "#6fbfe0",
    en: "snow* ice winter arctic antarctic* polar frozen frost glacier tundra viking norse fjord",
    fr: "neige glace hiver arctique polaire gele* banquise toundra",
  },
  manor: {
    accent: "#a583d6",
    en: "manor mansion estate gothic vampire academy school college university asylum butler inheritance regency graveyard cemetery",
    fr: "manoir gothique academie ecole universite pensionnat asile cimetiere",
  },
} satisfies Record<string, Keywords & { accent: string }>;

const MOOD_KEYWORDS = {
  day: {
    en: "hope* bright summer spring sun sunny cozy cosy gentle peace* cheerful comedy",
    fr: "espoir soleil printemps paisible paix joyeu* comedie",
  },
  dusk: {
    en: "dusk sunset twilight autumn fading dying decline last romance",
    fr: "crepuscule automne declin dernier derniere mourant*",
  },
  storm: {
    en: "storm* war rain* thunder* siege tempest hurricane blizzard revolt invasion",
    fr: "tempete guerre pluie orage* tonnerre ouragan revolte",
  },
  night: {
    en: "night* midnight dark* haunt* ghost* horror vampire shadow noir curse* murder* undead",
    fr: "nuit minuit sombre hante* fantome horreur ombre maudit* meurtre tenebre",
  },
} satisfies Record<string, Keywords>;

/** Nouns that say what a place is. A setting's themes don't: "The King's Arms" is no throne room. */
const PLACE_KEYWORDS: Record<Backdrop, Keywords> = {
  coast: {
    en: "sea ocean coast lighthouse island isle harbor harbour port dock quay pier wharf shore beach beaches bay cove reef seawall",
    fr: "mer phare ile plage quai rivage baie crique recif jetee",
  },
  starship: {
    en: "starship spaceship orbit asteroid reactor airlock hangar space-station",
    fr: "vaisseau orbite asteroide reacteur",
  },
  city: {
    en: "city town canal market marketplace bazaar square plaza bridge cathedral guildhall quarter district",
    fr: "ville cite canaux marche pont cathedrale quartier",
  },
  street: {
    en: "street alley avenue boulevard downtown subway skyscraper nightclub city district market",
    fr: "rue ruelle metro banlieue ville quartier marche",
  },
  forest: { en: "forest wood woodland grove glade jungle", fr: "foret bois bosquet clairiere" },
  court: { en: "palace castle citadel throne-room great-hall", fr: "palais chateau citadelle trone" },
  waste: { en: "desert waste wasteland dune sands oasis badlands", fr: "desert dune oasis" },
  mountains: {
    en: "mountain mount peak summit monastery highland ridge",
    fr: "montagne mont sommet monastere cime",
  },
  village: {
    en: "village farm farmstead hamlet mill windmill orchard field meadow",
    fr: "ferme hameau moulin verger champ",
  },
  underground: {
    en: "underground cave cavern tunnel mine dungeon catacomb crypt sewer grotto undercity",
    fr: "souterrain grotte caverne crypte egout",
  },
  frontier: { en: "saloon ranch prairie canyon gulch homestead", fr: "saloon ranch canyon" },
  swamp: { en: "swamp marsh marshes bog bayou fen mire mangrove", fr: "marais marecage tourbiere" },
  snow: { en: "glacier tundra snowfield icefield fjord", fr: "banquise toundra" },
  manor: {
    en: "manor mansion academy college asylum graveyard cemetery",
    fr: "manoir academie pensionnat asile cimetiere",
  },
};

/** How many words of a place's line can still say what it is, as in "a ruined lighthouse". */
const DEFINING_WORDS = 3;

export type Backdrop = keyof typeof CATALOGUE;
export type Mood = keyof typeof MOOD_KEYWORDS;

export const BACKDROPS = Object.keys(CATALOGUE) as Backdrop[];
export const MOODS = Object.keys(MOOD_KEYWORDS) as Mood[];

export function backdropPath(backdrop: Backdrop, mood: Mood): string {
  return `${SYSTEM_PATH}/assets/backdrops/${backdrop}-${mood}.svg`;
}

/** The colour that goes with a backdrop in any mood. */
export function backdropAccent(backdrop: Backdrop): string {
  return CATALOGUE[backdrop].accent;
}

/** The key of a backdrop's name. */
export function backdropLabel(backdrop: Backdrop): string {
  return `Art.Backdrop.${backdrop}`;
}

/** The key of a mood's name. */
export function moodLabel(mood: Mood): string {
  return `Art.Mood.${mood}`;
}

/** What suits a setting's or a place's words, name first. With no clue, mountains at dusk suit most genres. */
export function suggestBackdrop(text: string): { backdrop: Backdrop; mood: Mood } {
  return {
    backdrop: rankByKeywords(CATALOGUE, text)[0] ?? "mountains",
    mood: rankByKeywords(MOOD_KEYWORDS, text)[0] ?? "dusk",
  };
}

/** As `suggestBackdrop`, as a path and its accent. */
export function suggestLook(text: string): { picture: string; accent: string } {
  const { backdrop, mood } = suggestBackdrop(text);
  return { picture: backdropPath(backdrop, mood), accent: backdropAccent(backdrop) };
}

/** Whether a setting's words put it in space. */
export const isInSpace = (text: string): boolean => suggestBackdrop(text).backdrop === "starship";

/** The backdrop and the mood that a path shows, if it is one of these pictures. */
export function backdropAt(path: string): { backdrop: Backdrop; mood: Mood } | undefined {
  return BACKDROPS.flatMap((backdrop) => MOODS.map((mood) => ({ backdrop, mood }))).find(
    ({ backdrop, mood }) => backdropPath(backdrop, mood) === path,
  );
}

/** The backdrops that would be out of their time in a setting that has this one. */
function clashingWith(setting: Backdrop): Backdrop[] {
  if (setting === "starship") return ["city", "court", "village", "frontier", "manor", "coast"];
  return setting === "street" ? ["city", "court", "frontier"] : ["starship", "street"];
}

/**
 * The path of a backdrop for a place whose words clearly name one, in the mood of the setting's picture. It is blank
 * where the setting's will do, and in a setting that has art of its own.
 */
export function suggestPlacePicture(
  { name, line }: { name: string; line: string },
  settingPicture: string,
): string {
  const setting = backdropAt(settingPicture);
  if (!setting) return "";
  const clashing = clashingWith(setting.backdrop);
  const backdrop = [name, line.split(" ", DEFINING_WORDS).join(" ")]
    .flatMap((words) => rankByKeywords(PLACE_KEYWORDS, words))
    .find((each) => !clashing.includes(each));
  return backdrop && backdrop !== setting.backdrop ? backdropPath(backdrop, setting.mood) : "";
}
