import type { ConflictData, SettingData } from "../data/stored";
import { activeSetting } from "../foundry/active-setting";
import { t } from "../foundry/i18n";
import { isOpen } from "../rules/conflict/state";
import { loadedOnce } from "../rules/remembered";
import { makeCard } from "../ui/cards";
import type { CardKind } from "../ui/live-card";
import { loadPartials, templatePath } from "../ui/templates";
import { actions, onInput, onUnfold } from "./actions";
import { button } from "./buttons";
import { composer } from "./parts/composer";
import { outcomeOf, toolsOf } from "./parts/outcome";
import { chancesOf, sidesOf } from "./parts/sides";
import { statusOf } from "./status";
import { Viewer } from "./viewer";

function contextOf(message: ChatMessage.Implementation): object {
  const viewer = new Viewer(message);
  const { conflict } = viewer;
  const isCancelled = conflict.phase === "cancelled";
  const chances = chancesOf(viewer);
  return {
    ...conflict,
    isOpen: isOpen(conflict),
    status: statusOf(viewer),
    tiedAt: conflict.phase === "declaring" && conflict.round > 1 && { score: conflict.ties.at(-1) },
    needsGM: isOpen(conflict) && !game.users.activeGM,
    chances,
    tie: chances.at(-1),
    sides: isCancelled ? [] : sidesOf(viewer, chances),
    beaten: isCancelled ? [] : conflict.beaten,
    composer: composer(viewer),
    outcome: outcomeOf(viewer),
    dismiss:
      isOpen(conflict) &&
      conflict.sides.length === 0 &&
      button(viewer, { type: "dismiss" }, t("Conflict.Dismiss"), { look: "is-small is-quiet" }),
    tools: toolsOf(viewer),
  };
}

/** A card's buttons depend on the sheets until its scene has closed, and once more just after. */
function isLive(message: ChatMessage.Implementation): boolean {
  const { phase, closings } = message.system as unknown as ConflictData;
  const now = (activeSetting()?.system as SettingData | undefined)?.table.closings ?? 0;
  return phase !== "cancelled" && (phase !== "settled" || closings >= now - 1);
}

async function loadKind(): Promise<CardKind> {
  const [template] = await Promise.all([
    foundry.applications.handlebars.getTemplate(templatePath("conflict/card")),
    loadPartials("conflict", ["side", "controls", "more", "composer", "outcome"]),
    loadPartials("ui", ["talents"]),
  ]);
  return { html: (message) => template(contextOf(message)), isLive, actions, onInput, onUnfold };
}

const kind = loadedOnce(loadKind);

/** A new copy of a Conflict's card. */
export async function conflictCard(message: ChatMessage.Implementation): Promise<HTMLElement> {
  return makeCard(message, await kind());
}
