/** Picks one of Spark's portraits. Unlike Foundry's file browser, it needs no permission. */
import { GALLERY, galleryPath } from "../../data/gallery";
import { t } from "../../foundry/i18n";
import { actionsOf } from "../../ui/actions";
import { pickIn } from "../../ui/windows/opening";
import { fitted } from "../../ui/windows/placing";
import { templatePath } from "../../ui/templates";
import { SparkWindow } from "../../ui/windows/window";

interface Portrait {
  src: string;
  /** What it shows, for someone who can't see it. */
  label: string;
  isCurrent: boolean;
}

export interface GalleryContext {
  genres: { title: string; portraits: Portrait[] }[];
}

class GalleryWindow extends SparkWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sp-gallery-window"],
    window: { title: "SPARK.Gallery.Title" },
    actions: actionsOf<GalleryWindow>({
      pick({ src }) {
        this.answer(src);
        return this.close();
      },
    }),
  };
  static override PARTS = { gallery: { template: templatePath("ui/gallery") } };

  constructor(
    private readonly current: string,
    private readonly answer: (src?: string) => void,
  ) {
    super({ position: fitted({ width: 560, height: 640 }) });
  }

  protected override _prepareContext(): Promise<GalleryContext> {
    const genres = Object.entries(GALLERY).map(([genre, names]) => ({
      title: t(`Gallery.Genre.${genre}`),
      portraits: names.map((name) => {
        const src = galleryPath(name);
        return { src, label: t(`Gallery.Portrait.${name}`), isCurrent: src === this.current };
      }),
    }));
    return Promise.resolve({ genres });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.answer();
  }
}

/** Resolves with the path that the user picked, or with nothing. The focus then returns to `control`. */
export function pickPortrait(current: string, control: HTMLElement): Promise<string | undefined> {
  return pickIn<string>((answer) => new GalleryWindow(current, answer), ".sp-gallery button", control);
}
