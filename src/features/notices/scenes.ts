/** The notices about people: their dice, their scenes and their Beliefs. Older ones lack some fields. */
import { t } from "../../foundry/i18n";
import type { Named } from "../../rules/named";
import type { Notice } from "../../rules/table/move";
import type { SceneRecord } from "../../rules/table/records";
import { PARTS, type Framed, type Payout } from "../../rules/table/state";
import { nameAndPicture } from "../../campaign/people/pictures";
import type { NoticeContext, NoticeRow } from "./context";

type Of<Kind> = Extract<Notice, { kind: Kind }>;

function person(named: Named): NoticeRow {
  const { name, img } = nameAndPicture(named);
  return { name, pictures: [img] };
}

export function rolled({ phase, order }: Of<"rolled">): NoticeContext {
  const rows = order.map(({ die, faces, ...named }, index): NoticeRow => {
    const dice = faces.map((face, roll) => ({ die, face, isAgain: roll > 0 }));
    const note = die === 0 ? t("Notice.NoDie") : faces.length > 1 ? t("Notice.RolledAgain") : undefined;
    return { ...person(named), rank: index + 1, dice, note };
  });
  return { icon: "roll", title: t(`Table.Phase.${phase}`), sections: [{ label: t("Summary.Order"), rows }] };
}

/** Something that someone wrote, or nothing if it is blank. */
function written(label: string, part?: Framed, isHeadline = false): NoticeRow[] {
  if (!part?.text) return [];
  const author = part.actor ? nameAndPicture(part) : undefined;
  const byline = author ? t("Notice.By", { part: label, name: author.name }) : label;
  return [{ pictures: author && [author.img], label: byline, words: part.text, isHeadline }];
}

export function framed({ scene }: Of<"framed">): NoticeContext {
  const rows = PARTS.flatMap((part) => written(t(`Table.Part.${part}`), scene[part], part === "question"));
  const title = t("Summary.Scene", { number: scene.number });
  return { icon: "play", title, picture: scene.picture, sections: [{ rows }] };
}

function claimRow(claim: SceneRecord["claims"][number]): NoticeRow {
  const note = claim.how ? t(`Notice.Verdict.${claim.how}`) : undefined;
  return { ...person(claim), words: claim.wording, note, hasToken: true };
}

function payoutRows(payout: Payout): NoticeRow[] {
  const { influence, healed, wasTakenOut } = payout;
  const chips: NonNullable<NoticeRow["chips"]> = [];
  if (influence)
    chips.push({ icon: "influence", tone: "ember", text: t("Summary.Gain.Influence", { count: influence }) });
  if (healed) {
    const text = t("Summary.Gain.Heal", { attribute: t(`Attribute.${healed}`) });
    chips.push({ icon: healed, tone: "good", text });
  }
  if (wasTakenOut) chips.push({ icon: "check", tone: "good", text: t("Summary.Gain.Back") });
  return chips.length > 0 ? [{ ...person(payout), chips }] : [];
}

export function closed({ record, payouts }: Of<"closed">): NoticeContext {
  const { question, answer, claims, refreshed, retired } = record;
  const asked = question.text ? [{ words: question.text }] : [];
  return {
    icon: "check",
    title: t("Summary.SceneEnds", { number: record.number }),
    sections: [
      { rows: [...asked, ...written(t("Summary.Answer"), answer, true)] },
      { label: t("Summary.Challenged"), rows: claims.map(claimRow) },
      {
        label: t("Summary.Refresh"),
        rows: refreshed.map((each) => ({ ...person(each), note: t("Moment.Refresh.Note.one") })),
      },
      { label: t("Summary.Payout"), rows: payouts.flatMap(payoutRows) },
      { label: t("Common.Retired"), rows: retired.map(person) },
    ],
  };
}

export function changed({ record }: Of<"changed">): NoticeContext {
  const { name, img } = nameAndPicture(record);
  const inspirer = record.inspirer && nameAndPicture(record.inspirer);
  const story = record.story ? [{ pictures: inspirer ? [inspirer.img] : [], words: record.story }] : [];
  const rows = [
    ...story,
    { label: t("Summary.Before"), words: record.before, isStruck: true },
    { label: t("Summary.After"), words: record.after, isHeadline: true, pictures: [img] },
  ];
  return {
    icon: inspirer ? "belief" : "setting",
    title: inspirer
      ? t("Summary.Inspired", { name, inspirer: inspirer.name })
      : t("Summary.Evolved", { name }),
    sections: [{ rows }],
  };
}
