import { SYSTEM_ID } from "../../data/id";
import { campaignActors } from "../../foundry/campaign";
import { openMessage } from "../../campaign/table/conflicts";
import { features, type TourId } from "../../ui/features";
import { showSheet } from "../../ui/windows/show-sheet";

interface Route {
  /** Shows what the tour is about, if there is such a thing, and gives its element's id. */
  show: (pc?: Actor.Implementation) => Promise<string | undefined>;
  /** The selector of each step, by the key of its texts. */
  steps: Record<string, string>;
}

const ROUTES: Record<TourId, Route> = {
  sheet: {
    async show(given) {
      const pcs = campaignActors().filter((actor) => actor.type === "pc" && actor.isOwner);
      const pc = given ?? pcs.find((each) => each === game.user.character) ?? pcs[0];
      await showSheet(pc);
      return pc?.sheet?.id;
    },
    steps: {
      Beliefs: ".sp-beliefs",
      Attributes: ".sp-attributes",
      Talents: ".sp-talents",
      Influence: ".sp-influence",
      Editing: ".sp-sheet-tools",
    },
  },
  card: {
    async show() {
      // A tour must not start a Conflict for the whole table.
      if (!openMessage()) return undefined;
      await features.openConflict();
      return foundry.applications.instances.has("spark-conflict") ? "spark-conflict" : "spark-table";
    },
    steps: {
      Status: '[data-key="status"]',
      Declaring: ".sp-composer",
      Rolling: ".sp-side",
      Price: ".sp-conflict-head",
    },
  },
  table: {
    async show() {
      await features.openTable();
      return "spark-table";
    },
    steps: {
      Phases: ".sp-steps",
      Stage: ".sp-stage",
      Status: ':is(.sp-cue, .sp-conflict.is-open [data-key="status"])',
      People: ".sp-seat",
      Map: '[data-action="map"]',
      Safety: ".sp-table-foot",
    },
  },
};

class SparkTour extends foundry.nue.Tour {
  /** The PC whose sheet the next run is to show. */
  pc?: Actor.Implementation;
  #window?: string;

  constructor(readonly route: TourId) {
    const key = `SPARK.Tours.${route}`;
    const steps = Object.keys(ROUTES[route].steps).map((id) => {
      return { id, title: `${key}.${id}.Title`, content: `${key}.${id}.Text` };
    });
    super({
      namespace: SYSTEM_ID,
      id: route,
      title: `${key}.Title`,
      description: `${key}.Hint`,
      display: true,
      steps,
    });
  }

  /** A step whose element is not on screen is told without pointing at anything. */
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const { show, steps } = ROUTES[this.route];
    const step = this.currentStep;
    if (!step) return;
    if (this.stepIndex === 0) [this.#window, this.pc] = [await show(this.pc), undefined];
    const selector = `[id="${this.#window ?? ""}"] ${steps[step.id] ?? ""}`;
    step.selector = document.querySelector(selector) ? selector : undefined;
  }
}

const tours = new Map<TourId, SparkTour>();

/** Lists the tours in Foundry's Tour Management, once. */
export function addTours(): void {
  if (tours.size > 0) return;
  for (const id of Object.keys(ROUTES) as TourId[]) {
    const tour = new SparkTour(id);
    tours.set(id, tour);
    game.tours.register(SYSTEM_ID, id, tour);
  }
}

export async function startTour(id: TourId, pc?: Actor.Implementation): Promise<void> {
  addTours();
  const tour = tours.get(id);
  if (!tour) return;
  await tour.reset();
  tour.pc = pc;
  await tour.start();
}
