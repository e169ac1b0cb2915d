import { t } from "../foundry/i18n";

/** Asks before a step that can't be taken back. `action` is the label of the button that says yes. */
export async function confirmed(action: string, question: string): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: action },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    yes: { label: action },
    no: { label: t("Common.Cancel") },
  });
  return answer === true;
}
