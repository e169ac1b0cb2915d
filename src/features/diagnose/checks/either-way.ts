/** Where Foundry's behaviour is unconfirmed and Spark works either way, these say which way it goes. */
import { SYSTEM_PATH } from "../../../data/id";
import { t } from "../../../foundry/i18n";
import { chatVisibility } from "../../../foundry/version";
import { noted, untried, expectThat } from "../check";
import { change, type Check } from "../scratch";

/** The rules that import a style sheet into the page. One from another origin can't be read. */
function styleImports(): CSSImportRule[] {
  const inline = [...document.styleSheets].filter(({ href }) => !href);
  return inline.flatMap(({ cssRules }) => [...cssRules].filter((rule) => rule instanceof CSSImportRule));
}

export const eitherWayChecks = {
  oddNumbers() {
    const field = new foundry.data.fields.NumberField({ integer: true, min: 0 });
    return noted(t(field.clean(-2.5) === 0 ? "Diagnose.Way.Clamped" : "Diagnose.Way.NotClamped"));
  },

  async emptyUpdates(scratch) {
    const actor = await scratch.actor();
    const sent = await change(actor, { name: actor.name });
    return noted(t(sent ? "Diagnose.Way.Sent" : "Diagnose.Way.Dropped"));
  },

  async chatMode(scratch) {
    if (chatVisibility() === "public") return untried(t("Diagnose.Detail.PublicChat"));
    const { whisper } = await scratch.preview("ChatMessage", ({ flags, name }) =>
      ChatMessage.create({ flags, content: name }),
    );
    return noted(t(whisper.length > 0 ? "Diagnose.Way.ModeApplied" : "Diagnose.Way.LeftPublic"));
  },

  styleLayer() {
    const rule = styleImports().find(({ href }) => href.includes(SYSTEM_PATH));
    const isLinked = [...document.styleSheets].some(({ href }) => href?.includes(SYSTEM_PATH));
    expectThat(rule ?? isLinked, "system.json: styles");
    return noted(
      rule?.layerName ? t("Diagnose.Way.Layer", { layer: rule.layerName }) : t("Diagnose.Way.NoLayer"),
    );
  },
} satisfies Record<string, Check>;
