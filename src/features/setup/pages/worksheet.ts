import { t } from "../../../foundry/i18n";
import type { Samples, ReadySetting } from "../../../referee/setup/library";
import type { SetupState } from "../../../rules/setup/state";
import { blockingGaps, blocks, currentStep, gapsOf, stepsOf, type Step } from "../../../rules/setup/steps";
import { whoseTurn } from "../../../rules/setup/turns";
import { fillIn, type WorksheetCommand } from "../../../rules/setup/worksheet";
import type { CommandButton } from "../../../ui/forms/command";
import { Viewer } from "../../../ui/viewer";
import { gapLines, type GapContext, type StepContext, type StepLink } from "./parts";
import { STEPS, type Page } from "./steps";
import { TableViewer } from "../../../campaign/table/viewer";
import type { SettingData } from "../../../data/stored";
import type { Stored } from "../../../referee/world";
import { worldLook } from "../look";
import { boundaries, type BoundariesContext } from "./boundaries";
import { worldSoFar, type WorldContext } from "./world";

/** For `setup/worksheet.hbs`. A button is false for someone who may not press it. */
export interface WorksheetContext {
  title: string;
  hint: string;
  steps: StepLink[];
  turn?: { isMine: boolean; text: string; pass: CommandButton | false };
  chairs: string[];
  fewer: CommandButton | false;
  more: CommandButton | false;
  sit: CommandButton | false;
  body: StepContext;
  boundaries: BoundariesContext | false;
  /** What the guide says of this step (S8), or blank. */
  advice: string;
  world: WorldContext;
  /** The GM is offered her own terms at the start, and where she ranks the Attributes. */
  offersTerms: boolean;
  gaps: GapContext[];
  back: CommandButton | false;
  next: CommandButton | false;
}

const ADVICE: Partial<Record<Step, string>> = {
  facts: "Worksheet.Advice.Facts",
  beliefs: "Worksheet.Advice.Season",
  pickBeliefs: "Worksheet.Advice.Season",
  factions: "Worksheet.Advice.Mandates",
  agendas: "Worksheet.Advice.Agendas",
};

/** How many of the things that are still missing the last step names. */
const GAPS_SHOWN = 3;

function turnOf(worksheet: SetupState, { button }: Page): WorksheetContext["turn"] {
  const turn = whoseTurn(worksheet);
  const chair = turn === null ? undefined : worksheet.chairs[turn];
  if (turn === null || !chair) return undefined;
  const isMine = chair.user === game.user.id;
  const name = chair.name || t("Setup.EmptyChair", { number: turn });
  const pass = button({ type: "pass" }, t("Conflict.Pass"), { look: "is-small" });
  return {
    isMine,
    text: t(isMine ? "Setup.YourTurn" : "Setup.TurnOf", { name }),
    pass: !pass.reason && pass,
  };
}

/** The worksheet of a published setting, or of the group's own, at the step that the group is on. */
export function worksheetPage(
  setting: Stored<SettingData>,
  samples: Samples,
  readySetting?: ReadySetting,
): WorksheetContext {
  const { id: user, name, isGM } = game.user;
  const worksheet = setting.system.setup;
  const look = worldLook(setting, readySetting);
  const viewer = new Viewer(worksheet, {
    play: (situation, _caller, command: WorksheetCommand) => fillIn(situation, command, { user, name, isGM }),
  });
  const button = viewer.button.bind(viewer);
  const page: Page = { worksheet, samples, readySetting, button, emblems: look.emblems };
  const step = currentStep(worksheet);
  const steps = stepsOf(worksheet);
  const isLast = worksheet.step === steps.length - 1;
  const advice = ADVICE[step];
  const players = worksheet.chairs.length - 1;
  const resize = (by: number, key: string, icon: string): CommandButton | false =>
    isGM &&
    button({ type: "setPlayers", players: players + by }, t(key), {
      look: "is-icon is-small",
      icon,
      key,
    });
  return {
    title: t("Setup.StepTitle", { number: worksheet.step + 1, title: t(`Setup.Step.${step}.Title`) }),
    hint: t(`Setup.Step.${step}.Hint`),
    steps: steps.map((each, index) => {
      const label = t(`Setup.Step.${each}.Short`);
      const goTo = isGM && button({ type: "goTo", step: index }, label, { look: "sp-step" });
      const isDone = index < worksheet.step && !blocks(gapsOf(worksheet, each));
      return { label, goTo, isCurrent: index === worksheet.step, isDone };
    }),
    turn: turnOf(worksheet, page),
    chairs: worksheet.chairs.map((chair, number) => chair.name || t("Setup.EmptyChair", { number })),
    fewer: resize(-1, "Setup.RemoveSeat", "minus"),
    more: resize(1, "Setup.AddSeat", "add"),
    sit:
      !isGM &&
      !worksheet.chairs.some((chair) => chair.user === user) &&
      button({ type: "sit" }, t("Setup.Sit"), { look: "is-small is-primary" }),
    body: STEPS[step](page),
    boundaries: step === "boundaries" && boundaries(new TableViewer(setting)),
    advice: advice ? t(advice) : "",
    world: worldSoFar(worksheet, look, readySetting),
    offersTerms: isGM && (worksheet.step === 0 || step === "attributes"),
    gaps: gapLines(isLast ? blockingGaps(worksheet).slice(0, GAPS_SHOWN) : gapsOf(worksheet, step)),
    back:
      isGM &&
      worksheet.step > 0 &&
      button({ type: "goTo", step: worksheet.step - 1 }, t("Setup.Back"), { icon: "back", key: "back" }),
    next:
      isGM &&
      button(
        isLast ? { type: "seal" } : { type: "goTo", step: worksheet.step + 1 },
        t(isLast ? "Setup.Seal" : "Setup.Next"),
        { look: "is-primary", key: "next" },
      ),
  };
}
