/** Turns what is in play into words for a blank box. */
import { PARTS, type Part } from "../../../rules/table/state";
import { fold, withoutStop, type Translate } from "../../../util/text";
import { clashesAmong } from "./clashes";
import type { FactionInPlay, HeldBelief, Material } from "./material";

/** Which blank box an idea is for. An Agenda's names its Faction, by item id. */
export interface IdeaRequest {
  kind: Part | "agenda" | "npc";
  faction?: string;
}

/** Words for a box, with where they come from. An NPC's are a name and a Strength. */
export interface Idea {
  texts: string[];
  source: string;
  /** The name of the place where a frame's Platform is set. */
  place?: string;
}

/** The ideas from one kind of source, the best first. */
type Strand = Idea[];

class Ideas {
  constructor(
    private readonly material: Material,
    private readonly t: Translate,
  ) {}

  platform(): Strand[] {
    const { places, facts, factions, pcs } = this.material;
    return [
      this.#frames("platform"),
      places.map((place) => this.#plain(place, "place")),
      this.#plotters().map((faction) => this.#about(faction, "platform.agenda", "agenda")),
      facts.map((fact) => this.#worded("platform.fact", "fact", { fact: withoutStop(fact) })),
      factions.map((faction) => this.#about(faction, "platform.faction", "faction")),
      pcs.map(({ name }) => this.#worded("platform.pc", "pc", { name })),
    ];
  }

  tilt(): Strand[] {
    const { ties, pcs, npcs, mysteries } = this.material;
    return [
      this.#frames("tilt"),
      this.#lastTokens("tilt.belief"),
      this.#plotters().map((faction) => this.#about(faction, "tilt.agenda", "agenda")),
      this.#clashes("tilt.clash"),
      pcs.flatMap(({ name, history }) =>
        history.map((answer) => this.#worded("tilt.history", "history", { name, answer })),
      ),
      ties.map(({ sentence }) => this.#worded("tilt.tie", "tie", { tie: withoutStop(sentence) })),
      npcs.map((name) => this.#worded("tilt.npc", "npc", { name })),
      mysteries.map((mystery) => this.#worded("tilt.mystery", "mystery", { mystery })),
    ];
  }

  question(): Strand[] {
    const { beliefs, mysteries } = this.material;
    const others = beliefs.filter(({ isLastToken }) => !isLastToken);
    return [
      this.#frames("question"),
      this.#lastTokens("question.belief"),
      this.#clashes("question.clash"),
      this.#plotters().map((faction) => this.#about(faction, "question.agenda", "agenda")),
      mysteries.map((mystery) => this.#plain(mystery, "mystery")),
      others.map((belief) => this.#tested(belief, "question.belief", "belief")),
    ];
  }

  agenda(id: string): Strand[] {
    const { factions, ties, pcs, places } = this.material;
    const faction = factions.find((each) => each.id === id);
    if (!faction) return [];
    const isTied = (other: FactionInPlay): boolean =>
      ties.some(({ from, to }) => [from, to].includes(id) && [from, to].includes(other.id));
    const others = factions.filter((other) => other !== faction);
    const rivals = others.filter(({ agenda }) => agenda);
    return [
      faction.samples.filter((text) => text !== faction.agenda).map((text) => this.#plain(text, "sample")),
      this.#lastTokens("agenda.belief"),
      rivals.map((other) => this.#about(other, "agenda.rival", "agenda")),
      others.filter(isTied).map((other) => this.#about(other, "agenda.tied", "tie")),
      pcs.map(({ name }) => this.#worded("agenda.pc", "pc", { name })),
      places.map((place) => this.#worded("agenda.place", "place", { place: withoutStop(place) })),
      faction.mandate ? [this.#about(faction, "agenda.mandate", "faction")] : [],
    ];
  }

  npc(): Strand[] {
    const { names, npcs, factions, pcs, talents } = this.material;
    const strengths = interleaved([
      factions.map((faction) => this.#about(faction, "npc.faction", "faction")),
      talents.map((talent) => this.#plain(talent, "talent")),
      pcs.map(({ name }) => this.#worded("npc.pc", "pc", { name })),
    ]);
    const unused = names.filter((name) => !npcs.includes(name));
    return [
      unused.map((name, index) => {
        const { texts = [], source = "" } = strengths[index % strengths.length] ?? {};
        return { texts: [name, ...texts], source };
      }),
    ];
  }

  /** Once a frame has been begun, the rest of it comes first. */
  #frames(part: Part): Strand {
    const { frames, scene, used } = this.material;
    const begun = frames.filter((frame) => PARTS.some((each) => frame[each] === scene[each]));
    const fresh = frames.filter((frame) => PARTS.every((each) => !used.includes(frame[each])));
    return [...new Set([...begun, ...fresh])].map((frame) => ({
      texts: [frame[part]],
      place: part === "platform" ? frame.place : undefined,
      source: this.t("Idea.Source.frame", { title: frame.title }),
    }));
  }

  #lastTokens(wording: string): Strand {
    const last = this.material.beliefs.filter(({ isLastToken }) => isLastToken);
    return last.map((belief) => this.#tested(belief, wording, "lastToken"));
  }

  #clashes(wording: string): Strand {
    return clashesAmong(this.material.beliefs, this.material.frames).map(([one, other]) => {
      if (one.isWorlds || other.isWorlds) {
        const [own, worlds] = one.isWorlds ? [other, one] : [one, other];
        const held = { belief: withoutStop(own.wording), otherBelief: withoutStop(worlds.wording) };
        return this.#worded(`world.${wording}`, "world.clash", { name: own.holder, ...held });
      }
      const beliefs = { belief: withoutStop(one.wording), otherBelief: withoutStop(other.wording) };
      return this.#worded(wording, "clash", { name: one.holder, other: other.holder, ...beliefs });
    });
  }

  #plotters(): FactionInPlay[] {
    return this.material.factions.filter(({ agenda }) => agenda);
  }

  #tested({ holder, isWorlds, wording: belief }: HeldBelief, wording: string, source: string): Idea {
    if (isWorlds) return this.#worded(`world.${wording}`, `world.${source}`, { belief: withoutStop(belief) });
    return this.#worded(wording, source, { name: holder, belief: withoutStop(belief) });
  }

  #about({ name, face, mandate, agenda }: FactionInPlay, wording: string, source: string): Idea {
    const aims = { mandate: withoutStop(mandate), agenda: withoutStop(agenda) };
    return this.#worded(wording, source, { name, face: face || this.t("Idea.Envoy"), ...aims });
  }

  #worded(wording: string, source: string, data: Record<string, string | number>): Idea {
    return {
      texts: [this.t(`Idea.Wording.${wording}`, data)],
      source: this.t(`Idea.Source.${source}`, data),
    };
  }

  #plain(text: string, source: string): Idea {
    return { texts: [text], source: this.t(`Idea.Source.${source}`) };
  }
}

/** One from each strand in turn, so that asking again gives something of another kind. */
function interleaved(strands: Strand[]): Idea[] {
  const longest = Math.max(0, ...strands.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) =>
    strands.flatMap((strand) => strand[index] ?? []),
  ).flat();
}

/** Every idea for a box, in the order in which to offer them. */
export function ideasFrom(material: Material, { kind, faction = "" }: IdeaRequest, t: Translate): Idea[] {
  const tellsSecret = ({ texts, source }: Idea): boolean => {
    const words = fold([...texts, source].join("\n"));
    return material.secrets.some((secret) => words.includes(fold(secret)));
  };
  const isUsed = ({ texts: [text = ""] }: Idea): boolean => !text || material.used.includes(text);
  return interleaved(new Ideas(material, t)[kind](faction)).filter(
    (idea) => !tellsSecret(idea) && !isUsed(idea),
  );
}
