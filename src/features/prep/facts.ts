/** What the table's records offer for the next episode. Each fact says where it comes from. */
import { systemOf } from "../../data/system";
import { t } from "../../foundry/i18n";
import { actorAt } from "../../foundry/lookup";
import { LIMITS } from "../../rules/limits";
import { playingPcs, type HeldBelief } from "../../rules/prep/cards";
import { bringsRefresh, type LookBack } from "../../rules/prep/look-back";
import { factKey, type CardAim } from "../../rules/prep/state";
import type { Participant } from "../../rules/table/move";
import type { SceneRecord } from "../../rules/table/records";
import { momentsOf, outOfSpotlight } from "../../rules/table/spotlight";
import type { CommandButton } from "../../ui/forms/command";
import { plainText } from "../../util/html";
import { titled } from "../../campaign/people/people";
import type { PrepViewer } from "./viewer";

export interface Fact {
  /** With `text`, this makes the fact's key. It holds no id, since restoring a campaign changes those. */
  about: string;
  text: string;
  detail?: string;
  source: string;
  img?: string;
  /** It is highlighted, as a Refresh or an open Question is. */
  isUrgent?: boolean;
  /** It stays until the GM takes it off the page. */
  mayDismiss?: boolean;
  /** What its scene card starts with, besides its words. */
  card?: { question?: string; aims?: CardAim[]; cast?: string[] };
}

export interface FactRow extends Fact {
  key: string;
  add: CommandButton;
  dismiss?: CommandButton;
}

/** The rest of a long list is folded away. */
export interface FactList {
  first: FactRow[];
  more: FactRow[];
}

export interface PcFacts {
  actor: string;
  name: string;
  img: string;
  concept: string;
  facts: FactRow[];
  history: FactList;
  talents: CommandButton[];
}

const ICON = "is-icon is-small";
const folded = (rows: FactRow[], shown: number): FactList => ({
  first: rows.slice(0, shown),
  more: rows.slice(shown),
});

const sceneName = ({ episode, number }: SceneRecord): string =>
  t("Prep.Source.Scene", { episode, scene: number });

/** Its buttons skip the `Viewer`'s check against the rules, which is too slow for a hundred of them. */
export function factRow({ situation: { prep } }: PrepViewer, fact: Fact): FactRow {
  const { text, detail, source, card, mayDismiss } = fact;
  const key = factKey(fact);
  const hasCard = prep.cards.some((each) => each.fact === key && !each.isUsed);
  const note = [detail, source].filter(Boolean).join("\n");
  const words = { title: text.slice(0, LIMITS.text), note: note.slice(0, LIMITS.text) };
  const add = {
    command: { type: "addCard", fact: key, ...words, ...card },
    label: t("Prep.MakeCard"),
    spoken: t("Prep.MakeCardOf", { text }),
    icon: hasCard ? "check" : "add",
    look: ICON,
    reason: hasCard ? t("Prep.HasCard") : "",
  };
  const dismiss = {
    command: { type: "dismissFact", fact: key },
    label: t("Prep.Dismiss"),
    spoken: t("Prep.DismissNamed", { text }),
    icon: "close",
    look: `${ICON} is-quiet`,
  };
  return { ...fact, key, add, dismiss: mayDismiss ? dismiss : undefined };
}

function rowsOf(viewer: PrepViewer, facts: Fact[]): FactRow[] {
  const { dismissed } = viewer.situation.prep;
  return facts.filter((fact) => !dismissed.includes(factKey(fact))).map((fact) => factRow(viewer, fact));
}

/** The last episode's Questions, answered or left open. */
export function questions(viewer: PrepViewer, past: LookBack): FactRow[] {
  const facts = past.lastScenes
    .filter(({ question }) => question.text)
    .map((scene): Fact => {
      const [text, answer, where] = [scene.question.text, scene.answer?.text, sceneName(scene)];
      const about = `question ${scene.episode} ${scene.number}`;
      const cast = (scene.stage ?? []).map(({ npc }) => npc).filter((npc) => viewer.situation.npc(npc));
      if (answer)
        return { about, text, detail: answer, source: t("Prep.Source.Answered", { where }), card: { cast } };
      const source = t("Prep.Source.Open", { where });
      return { about, text, source, isUrgent: true, card: { question: text, cast } };
    });
  return rowsOf(viewer, facts);
}

/** What people enjoyed and wished for. Wishes come first. */
export function feedback(viewer: PrepViewer, { feedback: record }: LookBack): FactRow[] {
  if (!record) return [];
  const facts = (["wish", "enjoyed"] as const).flatMap((wanted) =>
    record.lines
      .filter(({ topic, text }) => topic === wanted && text)
      .map(({ actor, name, text }): Fact => {
        const source = t(`Prep.Source.${wanted}`, { name: titled({ actor, name }), episode: record.episode });
        return { about: `${wanted} ${name}`, text, source, img: viewer.portraitOf(actor) };
      }),
  );
  return rowsOf(viewer, facts);
}

function beliefFact(past: LookBack, held: HeldBelief): Fact[] {
  const [{ holder, belief }, scene, isUrgent] = [held, past.lastTest(held), bringsRefresh(held)];
  if (past.isRecent(scene) && !isUrgent) return [];
  const tested = scene ? t("Prep.Source.Tested", { where: sceneName(scene) }) : t("Prep.Source.Untested");
  return [
    {
      about: `belief ${holder.name}`,
      text: belief.wording,
      source: isUrgent ? t("Prep.Source.Refresh", { tested }) : tested,
      isUrgent,
      card: { aims: [{ actor: holder.actor, belief: belief.id }] },
    },
  ];
}

function spotlightFact({ lastScenes }: LookBack, pc: Participant, beliefs: Fact[]): Fact {
  const [count, episode] = [momentsOf(pc.actor, lastScenes), lastScenes[0]?.episode ?? 0];
  return {
    about: `spotlight ${episode}`,
    text: t("Prep.LittleSpotlight", { name: pc.name }),
    source: t("Prep.Source.Moments", { count, episode }),
    isUrgent: true,
    card: beliefs[0]?.card,
  };
}

/** An answer has been used once a scene quotes it, or a card that was made from it has been played. */
function historyFacts({ situation }: PrepViewer, past: LookBack, { actor, name }: Participant): Fact[] {
  const played = situation.prep.cards.filter(({ isUsed }) => isUsed).map(({ fact }) => fact);
  return (systemOf(actorAt(actor), "pc")?.history ?? [])
    .filter(({ answer }) => answer && !past.hasQuoted(answer))
    .map(({ question, answer }): Fact => {
      const source = question || t("Prep.Source.History");
      return { about: `history ${name}`, text: answer, source, mayDismiss: true };
    })
    .filter((fact) => !played.includes(factKey(fact)));
}

function talentButton(viewer: PrepViewer, { name }: Participant, talent: string): CommandButton {
  const fact = { about: `talent ${name}`, text: talent, source: t("Prep.Source.Talent", { name }) };
  const { add, key } = factRow(viewer, fact);
  return { ...add, key, label: talent, look: "sp-chip" };
}

/** What each PC's sheet asks for and hasn't had yet. The guide calls a sheet a Love Letter to the GM. */
export function pcFacts(viewer: PrepViewer, past: LookBack): PcFacts[] {
  const pcs = playingPcs(viewer.situation);
  const wasThere = ({ actor }: Participant): boolean =>
    past.lastScenes.some(({ influence }) => influence.some((each) => each.actor === actor));
  const quiet = outOfSpotlight(
    pcs.filter(wasThere).map(({ actor }) => actor),
    past.lastScenes,
  );
  return pcs.map((pc) => {
    const held = pc.beliefs.map((belief) => ({ holder: pc, belief }));
    const beliefs = past
      .byWait(held, (each) => past.lastTest(each))
      .flatMap((each) => beliefFact(past, each));
    const spotlight = quiet.includes(pc.actor) ? [spotlightFact(past, pc, beliefs)] : [];
    return {
      actor: pc.actor,
      name: pc.name,
      img: viewer.portraitOf(pc.actor),
      concept: systemOf(actorAt(pc.actor), "pc")?.concept ?? "",
      facts: rowsOf(viewer, [...spotlight, ...beliefs]),
      history: folded(rowsOf(viewer, historyFacts(viewer, past, pc)), 1),
      talents: past.unusedTalents(pc).map((talent) => talentButton(viewer, pc, talent)),
    };
  });
}

/** The Factions and NPCs that the last episode neither showed nor named. A Faction is seen through its Face. */
export function offStage(viewer: PrepViewer, past: LookBack): FactList {
  const { allFactions, allNpcs } = viewer.situation;
  const faces = allFactions.flatMap(({ actors }) => actors.map(({ actor }) => actor));
  const factions = allFactions.map(({ id, name, isHidden, actors }) => {
    const face = allNpcs.find(({ actor }) => actors.some((each) => each.actor === actor));
    return { name, isHidden, npc: face, img: viewer.emblemOf(id) };
  });
  const others = allNpcs
    .filter(({ actor }) => !faces.includes(actor))
    .map((npc) => ({ ...npc, npc, img: viewer.portraitOf(npc.actor) }));
  const away = [...factions, ...others]
    .map((each) => ({ ...each, scene: each.npc && past.lastSeen(each.npc.actor) }))
    .filter(({ name, isHidden, scene }) => !isHidden && !past.isRecent(scene) && !past.wasNamed(name));
  const facts = past
    .byWait(away, ({ scene }) => scene)
    .map(({ name, img, npc, scene }): Fact => ({
      about: `away ${scene?.episode ?? 0}`,
      text: name,
      img,
      source: scene ? t("Prep.Source.Seen", { where: sceneName(scene) }) : t("Prep.Source.Unseen"),
      mayDismiss: true,
      card: { cast: npc ? [npc.actor] : [] },
    }));
  return folded(past.scenes.length > 0 ? rowsOf(viewer, facts) : [], 5);
}

export function mysteries(viewer: PrepViewer): FactList {
  const facts = (viewer.source.mysteries ?? []).map(({ question, text }): Fact => ({
    about: "mystery",
    text: question,
    detail: plainText(text),
    source: t("Prep.Source.Mystery"),
    mayDismiss: true,
  }));
  return folded(rowsOf(viewer, facts), 2);
}
