import { SYSTEM_ID } from "../../../data/id";
import { MODELS } from "../../../data/models";
import { t } from "../../../foundry/i18n";
import { passed, untried, eventually, expectThat } from "../check";
import { change, type Mark, type Scratch, type Check } from "../scratch";

const { ApplicationV2 } = foundry.applications.api;

type Sheet = foundry.applications.api.ApplicationV2.Any;
type SheetClass = new (options: { document: object; classes: string[] }) => Sheet;

/** Draws a document's sheet where nobody sees it. Gives nothing if the GM has chosen a module's sheet. */
async function unseenSheet(scratch: Scratch, document: { sheet: unknown }): Promise<Sheet | undefined> {
  const usual = document.sheet;
  expectThat(usual, "DocumentSheetConfig.registerSheet");
  if (!(usual instanceof ApplicationV2)) return undefined;
  if (!(usual as foundry.applications.api.ApplicationV2).options.classes.includes("spark")) return undefined;
  const sheet = new (usual.constructor as SheetClass)({ document, classes: ["sp-unseen"] });
  // Spark's own styles are in doubt here, so they are not what hides it.
  const style = new CSSStyleSheet();
  style.replaceSync(".sp-unseen, .sp-unseen * { visibility: hidden !important }");
  const sheets = window.document.adoptedStyleSheets;
  sheets.push(style);
  scratch.afterwards(async () => {
    await sheet.close({ animate: false });
    sheets.splice(sheets.indexOf(style), 1);
  });
  await sheet.render({ force: true });
  return sheet;
}

/** A check of one sheet. */
function onSheet(
  documentOf: (scratch: Scratch) => Promise<Actor.Implementation>,
  check: (element: HTMLElement, actor: Actor.Implementation) => Promise<void> | void,
): Check {
  return async (scratch) => {
    const actor = await documentOf(scratch);
    const sheet = await unseenSheet(scratch, actor);
    if (!sheet) return untried(t("Diagnose.Detail.OtherSheet"));
    await check(sheet.element, actor);
    return undefined;
  };
}

/** A copy of a ready PC, whose sheet has something of everything. It is not stored. */
async function readyPc(): Promise<Actor.Implementation> {
  const [pc] = (await game.packs.get(`${SYSTEM_ID}.neonihon-actors`)?.getDocuments({ type: "pc" })) ?? [];
  expectThat(pc instanceof Actor, "CompendiumCollection#getDocuments");
  const source: object = pc.toObject();
  return new Actor.implementation({ ...source, _id: foundry.utils.randomID(), name: pc.name, type: "pc" });
}

export const interfaceChecks = {
  async sheets(scratch) {
    const data = (): Mark & { _id: string } => ({ ...scratch.mark(), _id: foundry.utils.randomID() });
    const documents = [
      ...(Object.keys(MODELS.Actor) as Actor.SubType[]).map(
        (type) => new Actor.implementation({ ...data(), type }),
      ),
      ...(Object.keys(MODELS.Item) as Item.SubType[]).map(
        (type) => new Item.implementation({ ...data(), type }),
      ),
    ];
    const draw = async (document: (typeof documents)[number]): Promise<boolean> => {
      const sheet = await unseenSheet(scratch, document);
      const what = `${document.documentName}.${document.type}.sheet`;
      expectThat(!sheet || sheet.element.querySelector("[data-application-part] *"), what);
      return Boolean(sheet);
    };
    const count = (await Promise.all(documents.map(draw))).filter(Boolean).length;
    return count ? passed(t("Diagnose.Detail.Sheets", { count })) : untried(t("Diagnose.Detail.OtherSheet"));
  },

  styles: onSheet(readyPc, (element) => {
    const content = element.querySelector(".window-content");
    expectThat(content, ".window-content");
    const style = getComputedStyle(content);
    expectThat(style.getPropertyValue("--sp-paper"), "system.json: styles");
    expectThat(style.paddingLeft === "0px" && style.flexDirection === "column", ".window-content: padding");
    expectThat(content.scrollWidth <= content.clientWidth + 1, ".window-content: width");
  }),

  async fonts() {
    const load = (style: string): Promise<FontFace[]> =>
      document.fonts.load(`${style} 1rem "Spark Alegreya"`);
    const faces = await Promise.all(["400", "700", "italic 400"].map(load));
    expectThat(
      faces.every(({ length }) => length > 0),
      "@font-face: Spark Alegreya",
    );
  },

  editor: onSheet(
    async (scratch) => {
      const actor = await scratch.actor();
      await change(actor, { system: { description: "<p>Spark</p>" } });
      return actor;
    },
    (element) => {
      const editor = element.querySelector(`prose-mirror[name="system.description"]`);
      expectThat(editor && Reflect.get(editor, "value") === "<p>Spark</p>", "<prose-mirror>: value");
      const { height, right } = editor.getBoundingClientRect();
      expectThat(height > 0 && right <= element.getBoundingClientRect().right, "<prose-mirror>: size");
    },
  ),

  title: onSheet(
    (scratch) => scratch.actor(),
    async (element, actor) => {
      const name = `${t("Diagnose.Scratch")} & Co`;
      await change(actor, { name });
      await eventually(
        () => element.querySelector(".window-title")?.textContent.includes(name),
        ".window-title",
      );
    },
  ),

  dragging: onSheet(readyPc, (element) => {
    expectThat(element.querySelector<HTMLElement>(".draggable[data-item-id]")?.draggable, ".draggable");
  }),

  buttons() {
    const isInView = (button: Element): boolean => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return fits && button.checkVisibility({ visibilityProperty: true });
    };
    expectThat([...document.querySelectorAll(".sp-launchers button")].some(isInView), ".sp-launchers");
    for (const action of ["conflict", "table"])
      expectThat(game.keybindings.actions.has(`${SYSTEM_ID}.${action}`), `game.keybindings: ${action}`);
  },

  sidebar() {
    const { expanded, tabGroups }: { expanded: unknown; tabGroups: Record<string, unknown> } = ui.sidebar;
    expectThat(typeof expanded === "boolean", "ui.sidebar.expanded");
    expectThat(typeof tabGroups.primary === "string", "ui.sidebar.tabGroups.primary");
  },
} satisfies Record<string, Check>;
