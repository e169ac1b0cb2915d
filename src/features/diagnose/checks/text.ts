import { t } from "../../../foundry/i18n";
import { loadPartials, templatePath } from "../../../ui/templates";
import { expectThat } from "../check";
import type { Check } from "../scratch";

/** For `diagnose/indented` and `diagnose/lines`. */
export interface LinesContext {
  lines: string;
}

export const textChecks = {
  formatting() {
    const what = `O'Neil & <Co>`;
    expectThat(t("Diagnose.Detail.Unexpected", { what }).includes(what), "game.i18n.format");
  },

  async partials() {
    const path = templatePath("diagnose/indented");
    await loadPartials("diagnose", ["lines"]);
    const template = await foundry.applications.handlebars.getTemplate(path);
    const context: LinesContext = { lines: "1\n2" };
    expectThat(template(context).includes(context.lines), "Handlebars.compile: preventIndent");
  },

  async templateCache() {
    const path = templatePath("diagnose/indented");
    const first = await foundry.applications.handlebars.getTemplate(path);
    expectThat(first === (await foundry.applications.handlebars.getTemplate(path)), "getTemplate");
  },

  async secrets(scratch) {
    const { uuid } = await scratch.actor();
    const html = `<p>@UUID[${uuid}]</p><section class="secret" id="secret-1"><p>1234567890</p></section>`;
    const shown = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
      secrets: false,
    });
    expectThat(shown.includes(`data-uuid="${uuid}"`), "enrichHTML: @UUID");
    expectThat(!shown.includes("1234567890"), "enrichHTML: secrets");
  },

  async rollData() {
    const pc = new Actor.implementation({
      name: t("Diagnose.Scratch"),
      type: "pc",
      system: { influence: 7 },
    });
    const { total } = await new Roll("@influence", pc.getRollData()).evaluate({ allowInteractive: false });
    expectThat(total === 7, "Actor#getRollData");
  },
} satisfies Record<string, Check>;
