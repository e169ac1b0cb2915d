import { t } from "../../foundry/i18n";
import { tieSentence, joins } from "../../rules/tie";
import { uuidOf } from "../../referee/world";
import type { PrepCommand } from "../../rules/prep/play";
import type { HiddenTie } from "../../rules/prep/state";
import type { TableTie } from "../../rules/table/state";
import type { CommandButton } from "../../ui/forms/command";
import type { PrepViewer } from "./viewer";

/** An NPC, a Faction or a tie, with the button that reveals or hides it. */
export interface ThingRow {
  key: string;
  kind: "npc" | "face" | "faction" | "tie";
  name: string;
  img?: string;
  /** Of the document whose sheet it opens. A tie has none. */
  uuid?: string;
  toggle?: CommandButton;
  remove?: CommandButton;
}

/** It skips the `Viewer`'s check against the rules, since a campaign may have hundreds of these. */
function toggle(command: PrepCommand, name: string, isHidden: boolean): CommandButton {
  const [label, spoken] = isHidden
    ? [t("Prep.Reveal"), t("Prep.RevealNamed", { name })]
    : [t("Prep.Hide"), t("Prep.HideNamed", { name })];
  return { command, label, spoken, look: "is-small" };
}

function sentenceOf({ situation }: PrepViewer, tie: TableTie): string {
  const nameOf = (end: "from" | "to"): string =>
    situation.allFactions.find(({ id }) => id === tie[end])?.name ?? tie[`${end}Name`];
  return tieSentence(t, { ...tie, fromName: nameOf("from"), toName: nameOf("to") });
}

function people(viewer: PrepViewer, isHidden: boolean): ThingRow[] {
  const { allFactions, allNpcs, setting } = viewer.situation;
  const factions = allFactions
    .filter((faction) => faction.isHidden === isHidden)
    .map(({ id, name }): ThingRow => ({
      key: id,
      kind: "faction",
      name,
      img: viewer.emblemOf(id),
      uuid: uuidOf("Item", id, setting.actor),
      toggle: toggle({ type: isHidden ? "revealFaction" : "hideFaction", faction: id }, name, isHidden),
    }));
  const npcs = allNpcs
    .filter((npc) => npc.isHidden === isHidden)
    .map(({ actor, name, isFace }): ThingRow => ({
      key: actor,
      kind: isFace ? "face" : "npc",
      name,
      img: viewer.portraitOf(actor),
      uuid: actor,
      toggle: toggle({ type: isHidden ? "revealNpc" : "hideNpc", actor }, name, isHidden),
    }));
  return [...factions, ...npcs.sort((a, b) => a.name.localeCompare(b.name))];
}

function hiddenTie(viewer: PrepViewer, tie: HiddenTie): ThingRow {
  const { from, to, isSecret } = tie;
  const name = sentenceOf(viewer, tie);
  const known = viewer.situation.table.ties.find((each) => joins(each, tie));
  const reveal = viewer.button({ type: "revealTie", from, to }, t("Prep.Reveal"), {
    spoken: t("Prep.RevealNamed", { name }),
    confirm: known && t("Prep.RevealReplaces", { tie: sentenceOf(viewer, known) }),
  });
  const remove = viewer.button({ type: "removeHiddenTie", from, to, isSecret }, t("Prep.RemoveTie"), {
    key: "remove",
    icon: "delete",
    look: "is-icon is-small",
    confirm: t("Prep.RemoveTieQuestion", { tie: name }),
  });
  return {
    key: `${from}-${to}-${String(isSecret)}`,
    kind: "tie",
    name,
    toggle: isSecret ? reveal : undefined,
    remove,
  };
}

export function hiddenThings(viewer: PrepViewer): ThingRow[] {
  return [...people(viewer, true), ...viewer.situation.prep.ties.map((tie) => hiddenTie(viewer, tie))];
}

export function thingsInPlay(viewer: PrepViewer): ThingRow[] {
  const ties = viewer.situation.table.ties.map((tie): ThingRow => {
    const [{ from, to }, name] = [tie, sentenceOf(viewer, tie)];
    return {
      key: `${from}-${to}`,
      kind: "tie",
      name,
      toggle: toggle({ type: "hideTie", from, to }, name, false),
    };
  });
  return [...people(viewer, false), ...ties];
}
