/** The choices that wait for someone, in any phase. */
import { t, throwName } from "../../../foundry/i18n";
import { isDueBack, looksAfter, playsHere } from "../../../campaign/people/people";
import { itemsOf } from "../../../referee/world";
import { stillAdrift } from "../../../rules/table/evolution";
import { healable } from "../../../rules/table/healing";
import type { Participant } from "../../../rules/table/move";
import { findPerson, seatedPcs } from "../../../rules/table/people";
import type { TableCommand } from "../../../rules/table/play";
import { raisable } from "../../../rules/table/reflecting";
import type { Adrift, Offer, Owed } from "../../../rules/table/state";
import { currentDie, SCOPES, type Attribute } from "../../../rules/person";
import { TYPED, PRIMARY, QUIET, SMALL, type CommandButton } from "../../../ui/forms/command";
import type { TableViewer } from "../../../campaign/table/viewer";
import { portraitOf } from "../../../campaign/table/waiting";

/** One thing to decide, as `spark.table.choice` draws it. Only those who may decide get its fields. */
export interface Choice {
  key: string;
  title: string;
  img: string;
  isMine?: boolean;
  /** The GM's copy of a choice that its player will make stays folded. */
  standsIn?: boolean;
  select?: { name: string; label: string; options: { value: string; label: string }[] };
  text?: { name: string; label: string };
  /** Asks for the short scene of an Inspiration (E12), and shows what was told of it so far. */
  story?: { prompt: string; told: string };
  /** The UUID of a Faction whose sheet may need a change. */
  sheet?: string;
  /** Its buttons need the width of a form, or they would stack out of sight. */
  isRow?: boolean;
  submit?: CommandButton;
  buttons?: (CommandButton | false)[];
}

export function choiceFor(
  viewer: TableViewer,
  actor: string,
  key: string,
  title: string,
  fields: Partial<Choice>,
): Choice {
  const shown = { key, title, img: portraitOf(actor) };
  if (!viewer.sender.owns(actor)) return shown;
  return { ...shown, isMine: playsHere(actor), standsIn: !looksAfter(actor) || isDueBack(actor), ...fields };
}

export function rewording({ beliefs }: Participant): Pick<Choice, "select" | "text"> {
  const options = beliefs.map(({ id, wording }) => ({ value: id, label: wording }));
  return {
    select: { name: "belief", label: t("Table.OldBelief"), options },
    text: { name: "wording", label: t("Table.NewBelief") },
  };
}

/** "Body d6 → d8": healing a Harm and gaining a level each make the die that is rolled one size larger. */
export function raiseLabel({ attributes }: Participant, attribute: Attribute): string {
  const { level, harm } = attributes[attribute];
  const [from, to] = [level, level + 1].map((each) => currentDie({ level: each, harm }));
  const name = t(`Attribute.${attribute}`);
  return to ? `${name} ${from ? `${throwName(from)} ` : ""}→ ${throwName(to)}` : name;
}

function owedFields(viewer: TableViewer, { id: owed, kind }: Owed, person: Participant): Partial<Choice> {
  const pickOf = (keys: Attribute[], type: "heal" | "gainLevel"): Partial<Choice> => ({
    isRow: true,
    buttons: keys.map((attribute) =>
      viewer.button({ type, owed, attribute }, raiseLabel(person, attribute), { ...SMALL, icon: attribute }),
    ),
  });
  const submit = (command: TableCommand): CommandButton => viewer.button(command, t("Table.Gain"), PRIMARY);
  if (kind === "heal") return pickOf(healable(person), "heal");
  if (kind === "level") return pickOf(raisable(person), "gainLevel");
  if (kind === "talent") {
    return {
      select: {
        name: "scope",
        label: t("Sheet.Scope"),
        options: SCOPES.map((value) => ({ value, label: t(`Scope.${value}`) })),
      },
      text: { name: "name", label: t("TYPES.Item.talent") },
      submit: submit({ type: "gainTalent", owed, name: TYPED, scope: "common" }),
    };
  }
  const npcs = viewer.sender.isGM ? viewer.situation.majorNpcs() : [];
  return {
    select: {
      name: "npc",
      label: t("Kind.majorNpc"),
      options: npcs.map(({ actor, name }) => ({ value: actor, label: name })),
    },
    text: { name: "text", label: t("Sheet.Strength") },
    submit: submit({ type: "gainStrength", owed, npc: npcs[0]?.actor ?? "", text: TYPED }),
  };
}

/** Harm that was healed on the sheet leaves nothing to choose. */
function personOwed({ situation }: TableViewer, { actor, kind }: Owed): Participant | undefined {
  const person = findPerson(situation, actor);
  return person && (kind !== "heal" || healable(person).length > 0) ? person : undefined;
}

function owedChoice(viewer: TableViewer, owed: Owed): Choice[] {
  const person = personOwed(viewer, owed);
  if (!person) return [];
  const title = t(`Table.Owed.${owed.kind}`, { name: person.name });
  const fields = owedFields(viewer, owed, person);
  const waive = viewer.forGM({ type: "waive", owed: owed.id }, t("Table.Waive"), QUIET);
  return [
    choiceFor(viewer, owed.actor, owed.id, title, { ...fields, buttons: [...(fields.buttons ?? []), waive] }),
  ];
}

function offerChoice(viewer: TableViewer, { actor: from, name, target, targetName, story }: Offer): Choice {
  const person = findPerson(viewer.situation, target);
  const title = t("Table.Offer", { name, target: targetName });
  const decline = (label: string): CommandButton[] => [
    viewer.button({ type: "decline", from }, label, SMALL),
  ];
  if (!person || !viewer.sender.owns(target))
    return choiceFor(viewer, from, from, title, { isMine: false, buttons: decline(t("Table.TakeBack")) });
  const accept = {
    type: "accept",
    actor: target,
    from,
    belief: person.beliefs[0]?.id ?? "",
    wording: TYPED,
  } as const;
  const submit = viewer.button(accept, t("Table.Accept"), PRIMARY);
  return choiceFor(viewer, target, from, title, {
    ...rewording(person),
    story: { prompt: t("Table.InspirationScene", { name, target: targetName }), told: story },
    submit,
    buttons: decline(t("Table.Decline")),
  });
}

function declinedChoice(viewer: TableViewer, { actor, name, targetName }: Offer): Choice[] {
  if (!looksAfter(actor)) return [];
  const seen = viewer.button({ type: "dismissDeclined", actor }, t("Signal.Understood"), SMALL);
  const title = t("Table.Declined", { name, target: targetName });
  return [choiceFor(viewer, actor, `declined-${actor}`, title, { buttons: [seen] })];
}

/** After an Evolution, the GM is asked about each Faction that stemmed from the old Belief (E10). */
function adriftChoice(viewer: TableViewer, { faction, belief, before }: Adrift): Choice[] {
  const item = itemsOf(viewer.setting, "faction").find(({ _id }) => _id === faction);
  if (!viewer.sender.isGM || !item) return [];
  const beliefs = viewer.situation.setting.beliefs.toSorted(
    (a, b) => Number(b.id === belief) - Number(a.id === belief),
  );
  const buttons = [
    ...beliefs.map(({ id, wording }) =>
      viewer.button({ type: "realign", faction, belief: id }, wording, { ...SMALL, key: id }),
    ),
    viewer.button({ type: "realign", faction }, t("Table.Adrift.Keep"), QUIET),
  ];
  const title = t("Table.Adrift.Question", { name: item.name, before });
  return [
    {
      key: `adrift-${faction}`,
      title,
      img: item.img ?? "",
      isMine: true,
      standsIn: false,
      sheet: item.uuid,
      buttons,
    },
  ];
}

function replacing({ situation }: TableViewer): Participant[] {
  return seatedPcs(situation).filter(({ retired, lastScene }) => retired && !lastScene);
}

function owedHere(viewer: TableViewer): Owed[] {
  return viewer.table.owed.filter((each) => playsHere(each.actor) && personOwed(viewer, each));
}

/** For the cue, since the choice itself may be scrolled out of sight. */
export function owedReminder(viewer: TableViewer): string | false {
  const [owed] = owedHere(viewer);
  const person = owed && personOwed(viewer, owed);
  if (!owed || !person) return false;
  return t("Table.StillOwed", { choice: t(`Table.Owed.${owed.kind}`, { name: person.name }) });
}

/** Names the choices that wait for this user, without drawing them. */
export function ownChoices(viewer: TableViewer): string[] {
  const { offers } = viewer.table;
  return [
    ...offers.filter(({ accepted, target }) => !accepted && playsHere(target)).map(({ actor }) => actor),
    ...owedHere(viewer).map(({ id }) => id),
    ...replacing(viewer)
      .map(({ actor }) => actor)
      .filter(playsHere),
  ];
}

/** What is still to be decided. None of it holds up the table. */
export function choicesOf(viewer: TableViewer): Choice[] {
  const { table } = viewer;
  return [
    ...table.offers.filter(({ accepted }) => !accepted).map((offer) => offerChoice(viewer, offer)),
    ...table.declined.flatMap((offer) => declinedChoice(viewer, offer)),
    // After an Evolution, the GM is asked about one Faction at a time.
    ...stillAdrift(viewer.situation)
      .slice(0, 1)
      .flatMap((adrift) => adriftChoice(viewer, adrift)),
    ...table.owed.flatMap((owed) => owedChoice(viewer, owed)),
    ...replacing(viewer).map(({ actor, name }) =>
      choiceFor(viewer, actor, `replace-${actor}`, t("Table.Replace", { name }), {
        text: { name: "name", label: t("Table.NewName") },
        submit: viewer.button({ type: "replace", actor, name: TYPED }, t("Table.MakeReplacement"), PRIMARY),
      }),
    ),
  ];
}

/** This user's own come first, then those that they make for someone who is away. */
export function inOrderOfNeed(choices: Choice[]): Choice[] {
  const need = ({ isMine, standsIn }: Choice): number => Number(isMine === true) + Number(standsIn === false);
  return choices.toSorted((a, b) => need(b) - need(a));
}
