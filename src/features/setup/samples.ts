import { t } from "../../foundry/i18n";
import { confirmed } from "../../ui/windows/confirm";
import { drawnValue, showValue, type Field } from "../../ui/forms/fields";

function fill(field: Field | null, value: string | boolean): void {
  if (field) showValue(field, value);
  field?.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Puts a sample into the page's form, as if the user had typed it. It asks before it replaces their own words. */
export async function useSample(sample: HTMLElement): Promise<void> {
  const { name = "text", text = "", mutual } = sample.dataset;
  const page = sample.closest(".sp-scroll");
  const field = page?.querySelector<Field>(`[name=${name}]`);
  if (!page || !field) return;
  const words = field.value.trim();
  const samples = [...page.querySelectorAll<HTMLElement>("[data-action=fill]")].map(
    ({ dataset }) => dataset.text,
  );
  const isOwn = words !== "" && words !== drawnValue(field) && !samples.includes(words);
  if (isOwn && !(await confirmed(t("Idea.Use"), t("Idea.Replace", { words }), sample))) return;
  fill(page.querySelector("[name=mutual]"), mutual === "true");
  fill(field, text);
  field.focus();
}
