/** The window in which a backdrop and its mood, or an emblem, is chosen. What suits the given words comes first. */
import {
  backdropAccent,
  backdropAt,
  backdropLabel,
  backdropPath,
  BACKDROPS,
  moodLabel,
  MOODS,
  suggestBackdrop,
  type Mood,
} from "../../data/backdrops";
import { emblemLabel, emblemPath, EMBLEMS, suggestEmblems } from "../../data/emblems";
import { t } from "../../foundry/i18n";
import type { SettingLook } from "../../rules/setup/source";
import { actionsOf } from "../../ui/actions";
import { templatePath } from "../../ui/templates";
import { fitted } from "../../ui/windows/placing";
import { SparkWindow } from "../../ui/windows/window";

export interface LookRequest {
  kind: "backdrop" | "emblem";
  /** The path that is in use now, or blank. */
  current: string;
  /** What the picture is for, name first. The suggestion comes from these. */
  words: string;
  /** Offered before the gallery, such as the campaign's own pictures. */
  others?: { picture: string; label: string }[];
  /** The label of a choice that gives a blank picture. Without it, there is no such choice. */
  none?: string;
}

interface Choice extends SettingLook {
  label: string;
  isSuggested: boolean;
  isCurrent: boolean;
}

/** For `places/picker.hbs`. */
export interface PickerContext {
  kind: LookRequest["kind"];
  moods: { mood: Mood; label: string; isCurrent: boolean }[];
  groups: { title: string; choices: Choice[] }[];
  none: string;
  mayBrowse: boolean;
}

type Offer = Omit<Choice, "isCurrent">;

function backdrops(words: string, mood: Mood): Offer[] {
  const suggested = suggestBackdrop(words).backdrop;
  return BACKDROPS.map((backdrop) => ({
    picture: backdropPath(backdrop, mood),
    accent: backdropAccent(backdrop),
    label: t(backdropLabel(backdrop)),
    isSuggested: backdrop === suggested,
  }));
}

function emblems(words: string): Offer[] {
  const [suggested] = suggestEmblems([words]);
  return EMBLEMS.map((emblem) => ({
    picture: emblemPath(emblem),
    accent: "",
    label: t(emblemLabel(emblem)),
    isSuggested: emblem === suggested,
  }));
}

function firstMood({ current, words }: LookRequest): Mood {
  return (backdropAt(current) ?? suggestBackdrop(words)).mood;
}

export class LookPicker extends SparkWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sp-look-picker"],
    actions: actionsOf<LookPicker>({
      pick({ picture = "", accent = "" }) {
        return this.#choose({ picture, accent });
      },
      mood({ mood }) {
        this.#mood = MOODS.find((each) => each === mood) ?? this.#mood;
        return this.render();
      },
      browse() {
        const FilePicker = foundry.applications.apps.FilePicker.implementation;
        const callback = (picture: string): void => void this.#choose({ picture, accent: "" });
        return new FilePicker({ type: "image", current: this.request.current, callback }).browse();
      },
    }),
  };
  static override PARTS = { picker: { template: templatePath("places/picker") } };

  #mood: Mood;

  constructor(
    private readonly request: LookRequest,
    private readonly answer: (look?: SettingLook) => void,
  ) {
    super({
      window: { title: `SPARK.Places.Picker.${request.kind}` },
      position: fitted({ width: 720, height: 640 }),
    });
    this.#mood = firstMood(request);
  }

  #choose(look: SettingLook): Promise<unknown> {
    this.answer(look);
    return this.close();
  }

  protected override _prepareContext(): Promise<PickerContext> {
    const { kind, current, words, others = [], none = "" } = this.request;
    const gallery = kind === "backdrop" ? backdrops(words, this.#mood) : emblems(words);
    const own = others
      .filter(({ picture }) => !gallery.some((offer) => offer.picture === picture))
      .map((other) => ({ ...other, accent: "", isSuggested: false }));
    const groups = [
      { title: t("Places.Picker.Own"), offers: own },
      {
        title: own.length > 0 ? t("Places.Picker.Gallery") : "",
        offers: gallery.toSorted((a, b) => Number(b.isSuggested) - Number(a.isSuggested)),
      },
    ];
    const moods = kind === "backdrop" ? MOODS : [];
    return Promise.resolve({
      kind,
      none,
      moods: moods.map((mood) => ({ mood, label: t(moodLabel(mood)), isCurrent: mood === this.#mood })),
      groups: groups
        .filter(({ offers }) => offers.length > 0)
        .map(({ title, offers }) => ({
          title,
          choices: offers.map((offer) => ({ ...offer, isCurrent: offer.picture === current })),
        })),
      mayBrowse: game.user.can("FILES_BROWSE"),
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.answer();
  }
}
