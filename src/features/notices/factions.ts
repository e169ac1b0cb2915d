/** The notices about Factions and NPCs. What has been hidden since is left out. */
import { activeSetting, allSettings } from "../../foundry/active-setting";
import { hiddenNames, isHidden } from "../../foundry/hidden";
import { t } from "../../foundry/i18n";
import { pickLine } from "../../referee/table/summary";
import type { Revelation } from "../../rules/revelation";
import type { Notice } from "../../rules/table/move";
import type { PickRecord } from "../../rules/table/records";
import type { AgendaLine } from "../../rules/table/state";
import { nameAndPicture, picturesOf } from "../../campaign/people/pictures";
import type { NoticeContext, NoticeRow } from "./context";

/** A notice gives a Faction's id or its name, but not its Setting. */
function emblemsOf(id: string, otherName = ""): string[] | undefined {
  if (isHidden(id, game.user, activeSetting()) || hiddenNames().has(otherName)) return undefined;
  // Two campaigns in one setting have Factions of the same ids.
  const setting = [activeSetting(), ...allSettings()].find((each) => each?.items.has(id));
  const other = setting?.items.find(({ type, name }) => type === "faction" && name === otherName);
  return picturesOf([setting?.items.get(id), other].flatMap((faction) => faction?.uuid ?? []));
}

function agendaRows({ faction, name, text, blocker }: AgendaLine): NoticeRow[] {
  const pictures = emblemsOf(faction);
  if (!pictures) return [];
  const note = blocker ? t("Notice.BlockedBy", { name: nameAndPicture(blocker).name }) : undefined;
  return [{ pictures, name, words: text, isStruck: blocker !== null, note }];
}

function pickRows(pick: PickRecord): NoticeRow[] {
  if (!emblemsOf(pick.faction, pick.otherName)) return [];
  const { name, img } = nameAndPicture(pick);
  return [{ pictures: [img], words: pickLine(t, { ...pick, name }), note: pick.why }];
}

export function advanced({ card, picks }: Extract<Notice, { kind: "advanced" }>): NoticeContext {
  const { lines, episode } = card;
  return {
    icon: "agenda",
    title: t("Summary.AgendaCard", { episode }),
    sections: [
      { label: t("Summary.Succeeded"), rows: lines.filter(({ blocker }) => !blocker).flatMap(agendaRows) },
      { label: t("Summary.Blocked"), rows: lines.filter(({ blocker }) => blocker).flatMap(agendaRows) },
      { label: t("Table.Phase.advancing"), rows: picks.flatMap(pickRows) },
    ],
  };
}

export function revealed({ subject, about, name, text }: Revelation): NoticeContext {
  const pictures = picturesOf(about);
  const row = pictures
    ? { pictures, words: name, isHeadline: true, note: text }
    : { note: t("Notice.HiddenAgain") };
  return { icon: "eye", title: t(`Moment.Revealed.${subject}`), sections: [{ rows: [row] }] };
}
