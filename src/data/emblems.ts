/** The emblems in `assets/emblems/gallery`, for a group's own setting and Factions. */
import { isInSpace } from "./backdrops";
import { SYSTEM_PATH } from "./id";
import { type Keywords, rankByKeywords } from "./keywords";

/** The first ones could stand for anybody, so they go to Factions whose words give no clue. */
const CATALOGUE = {
  star: {
    en: "star hope astronom* space sheriff marshal federation",
    fr: "etoile espoir espace sherif",
  },
  tower: {
    en: "tower castle fort fortress garrison wall lord baron*",
    fr: "chateau forteresse garnison seigneur",
  },
  key: {
    en: "key keeper warden jail* prison* landlord servant steward",
    fr: "cle clef geolier proprietaire serviteur",
  },
  oak: {
    en: "oak tree forest wood druid* family elder elves",
    fr: "chene arbre foret bois famille ancien elfe",
  },
  sun: {
    en: "sun dawn light church priest* faith* holy",
    fr: "soleil aube lumiere eglise pretre* foi",
  },
  moon: {
    en: "moon night dream* witch* coven lunar",
    fr: "lune nuit reve* sorcier*",
  },
  compass: {
    en: "compass explor* scout survey* guide navigat* pioneer",
    fr: "boussole eclaireur pionnier cartograph*",
  },
  shield: {
    en: "shield guard* watch police militia protect* defen* security",
    fr: "bouclier garde gardien* milice securite",
  },
  flame: {
    en: "flame fire burn* zealot ash ashes demon radical",
    fr: "flamme feu cendre fanatique",
  },
  eye: {
    en: "eye spy spies seer oracle watcher inquisit* intelligence",
    fr: "oeil espion* voyant* surveill*",
  },
  crown: {
    en: "crown king queen royal* court throne empire noble monarch*",
    fr: "couronne roi reine cour trone noblesse",
  },
  swords: {
    en: "sword army soldier knight war warrior mercenar* legion military",
    fr: "epee armee soldat chevalier guerre guerrier mercenaire",
  },
  anchor: {
    en: "anchor harbor harbour port dock* navy admiral*",
    fr: "ancre amiraute marin",
  },
  ship: {
    en: "ship sail* fleet pirate smuggl* ferry* captain crew",
    fr: "navire flotte corsaire contreband* capitaine equipage",
  },
  lighthouse: {
    en: "lighthouse beacon coast* keeper",
    fr: "phare balise cotier*",
  },
  wave: {
    en: "wave sea ocean tide water river drowned flood*",
    fr: "mer maree eau fleuve noye*",
  },
  fish: {
    en: "fish* whal* cannery net",
    fr: "poisson pecheur peche",
  },
  coins: {
    en: "coin bank* merchant trade* company money rich market corporat*",
    fr: "banqu* marchand commerc* compagnie argent riche",
  },
  scales: {
    en: "law lawyer judge justice magistrate council senate government",
    fr: "loi avocat juge conseil senat gouvernement tribunal",
  },
  book: {
    en: "book scholar librar* school universit* student archiv* academy",
    fr: "livre savant biblioth* ecole etudiant academie",
  },
  quill: {
    en: "quill press writer poet clerk bureau* journalist newspaper scribe",
    fr: "plume presse ecrivain poete journal*",
  },
  hammer: {
    en: "hammer smith* forge worker union guild craft* builder",
    fr: "marteau forgeron ouvrier syndicat guilde artisan",
  },
  gear: {
    en: "gear engine* machin* factory industr* mechanic inventor",
    fr: "engrenage ingenieur usine mecanicien inventeur",
  },
  wheat: {
    en: "wheat farm* harvest peasant village* grain settler",
    fr: "ble ferm* recolte paysan* colon",
  },
  mountain: {
    en: "mountain peak highland* clan miner mining dwarf dwarves",
    fr: "montagn* sommet mineur nain",
  },
  skull: {
    en: "skull dead death undead ghost* necroman* raider grave",
    fr: "mort fantome pillard tombe",
  },
  dagger: {
    en: "dagger assassin thief thieves gang* crim* mafia bandit outlaw",
    fr: "dague voleur pegre brigand",
  },
  mask: {
    en: "mask* theatre theater actor secret conspir* carnival",
    fr: "masque* acteur complot carnaval",
  },
  serpent: {
    en: "serpent snake cult* poison* dragon traitor",
    fr: "culte secte traitre",
  },
  wolf: {
    en: "wolf wolves hunt* pack beast werewol* wild",
    fr: "loup chasseur meute bete sauvage",
  },
  raven: {
    en: "raven crow bird messenger courier omen scaveng*",
    fr: "corbeau oiseau messager presage",
  },
  rose: {
    en: "rose garden* love lover beauty artist sister*",
    fr: "jardin* amour beaute artiste soeur",
  },
  chalice: {
    en: "chalice cup blood vampire wine tavern inn feast",
    fr: "calice sang vin taverne auberge",
  },
  bell: {
    en: "bell monk monastery abbey temple town parish nun",
    fr: "cloche moine monastere abbaye paroisse",
  },
  flask: {
    en: "flask alchem* scien* doctor heal* medic* lab laboratory research*",
    fr: "fiole alchimi* medecin guerisseu* laboratoire chercheur",
  },
  rocket: {
    en: "rocket pilot starship spaceship colonist",
    fr: "fusee pilote vaisseau",
  },
  planet: {
    en: "planet* alien orbit* galax* earth terraform*",
    fr: "extraterrestre terre",
  },
  circuit: {
    en: "circuit hacker robot* android cyber* computer network data",
    fr: "androide ordinateur reseau informati*",
  },
  chain: {
    en: "chain rebel* resistance revolution* free freed* slave* liberat*",
    fr: "chaine libre liberte esclave insurge*",
  },
  hourglass: {
    en: "hourglass time ancient histor* immortal* tradition* prophe*",
    fr: "sablier temps immortel*",
  },
} satisfies Record<string, Keywords>;

export type Emblem = keyof typeof CATALOGUE;

export const EMBLEMS = Object.keys(CATALOGUE) as Emblem[];

/** What stands in for an emblem of the sea when the ships are starships. */
const IN_SPACE: Partial<Record<Emblem, Emblem>> = { ship: "rocket", anchor: "planet", lighthouse: "star" };

export function emblemPath(emblem: Emblem): string {
  return `${SYSTEM_PATH}/assets/emblems/gallery/${emblem}.svg`;
}

/** The key of an emblem's name. */
export function emblemLabel(emblem: Emblem): string {
  return `Art.Emblem.${emblem}`;
}

/**
 * An emblem for each text (a Faction's name, then its other words). While unused emblems remain, none is repeated,
 * and none whose path is in `inUse` is given. `setting` is the words of the setting, which tell its genre.
 */
export function suggestEmblems(
  texts: readonly string[],
  inUse: readonly string[] = [],
  setting = "",
): Emblem[] {
  const standIns = isInSpace(setting) ? IN_SPACE : {};
  const free = new Set(EMBLEMS.filter((emblem) => !inUse.includes(emblemPath(emblem))));
  const take = (wanted: Emblem[]): Emblem | undefined => {
    const emblem = wanted.map((each) => standIns[each] ?? each).find((each) => free.has(each));
    if (emblem) free.delete(emblem);
    return emblem;
  };
  // Texts with a clue choose first, so that one without can't take what another asks for.
  const matched = texts.map((text) => take(rankByKeywords(CATALOGUE, text)));
  return matched.map((emblem, at) => emblem ?? take(EMBLEMS) ?? EMBLEMS[at % EMBLEMS.length] ?? "star");
}

/** Each bearer's own picture, or else the path of an emblem that suits its words. Earlier bearers choose first. */
export function emblemsFor(bearers: { img: string; words: string }[], setting: string): string[] {
  const suggested = suggestEmblems(
    bearers.filter(({ img }) => !img).map(({ words }) => words),
    bearers.map(({ img }) => img),
    setting,
  );
  return bearers.map(({ img }) => img || emblemPath(suggested.shift() ?? "star"));
}
