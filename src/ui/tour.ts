/** The guided tours, which Foundry lists in its Tour Management. Each feature adds its own. */
import { SYSTEM_ID } from "../data/id";
import { t } from "../foundry/i18n";
import { withoutAngles } from "../util/html";

type TourId = "sheet" | "card" | "table";

interface Route {
  /** Shows what the tour is about, if there is such a thing, and gives its element's id. */
  show: (pc?: Actor.Implementation) => Promise<string | undefined>;
  /** The selector of each step, by the key of its texts. */
  steps: Record<string, string>;
}

class SparkTour extends foundry.nue.Tour {
  /** The PC whose sheet the next run is to show. */
  pc?: Actor.Implementation;
  #window?: string;

  constructor(
    readonly tourId: TourId,
    readonly route: Route,
  ) {
    const key = `SPARK.Tours.${tourId}`;
    const steps = Object.keys(route.steps).map((id) => {
      return { id, title: `${key}.${id}.Title`, content: `${key}.${id}.Text` };
    });
    super({
      namespace: SYSTEM_ID,
      id: tourId,
      title: `${key}.Title`,
      description: `${key}.Hint`,
      display: true,
      steps,
    });
  }

  /** A step whose element is not on screen is shown without pointing at anything. */
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const { show, steps } = this.route;
    const step = this.currentStep;
    if (!step) return;
    // Foundry would word the step in the published terms, and may read it as HTML.
    const inert = (key: string): string => withoutAngles(t(key));
    step.title = inert(`Tours.${this.tourId}.${step.id}.Title`);
    step.content = inert(`Tours.${this.tourId}.${step.id}.Text`);
    if (this.stepIndex === 0) [this.#window, this.pc] = [await show(this.pc), undefined];
    const selector = `[id="${this.#window ?? ""}"] ${steps[step.id] ?? ""}`;
    step.selector = document.querySelector(selector) ? selector : undefined;
  }
}

const tours = new Map<TourId, SparkTour>();

/** Call during `init`. */
export function addTour(id: TourId, route: Route): void {
  Hooks.once("ready", () => {
    const tour = new SparkTour(id, route);
    tours.set(id, tour);
    game.tours.register(SYSTEM_ID, id, tour);
  });
}

/** `pc` is whose sheet the sheet's tour shows. */
export async function startTour(id: TourId, pc?: Actor.Implementation): Promise<void> {
  const tour = tours.get(id);
  if (!tour) return;
  await tour.reset();
  tour.pc = pc;
  await tour.start();
}
