import { LEVELS } from "../../src/rules/prep/ownership";
import { commonFields, type Stored } from "./documents";
import { pageId, type Library } from "./library";
import { stableId } from "./names";
import type { Source } from "./sources";

type Scene = Source<"Scene">;

const GRIDLESS = 0;
const PIN = "assets/scenes/pin.svg";
const PIN_SIZE = 48;

/** A picture with no grid, vision or fog. It has V13's shape and stamp, so V14 migrates it as it loads the pack. */
export function sceneDocument(library: Library, source: Scene): Stored {
  const { picture, width, height, colour } = source.data;
  const src = library.image(source, "picture", picture);
  checkSize(library, source);
  return {
    ...commonFields(library, source),
    background: { src },
    backgroundColor: colour,
    thumb: src,
    width,
    height,
    padding: 0,
    grid: { type: GRIDLESS, size: 100 },
    tokenVision: false,
    fog: { exploration: false },
    navigation: true,
    ownership: { default: LEVELS.observer },
    notes: source.data.notes.flatMap((_note, index) => noteDocument(library, source, index) ?? []),
  };
}

/** The canvas draws an SVG at the size that its root states, and one that states none not at all in Firefox. */
function checkSize(library: Library, source: Scene): void {
  const { picture, width, height } = source.data;
  const root = picture.endsWith(".svg") ? /<svg[^>]*>/.exec(library.imageText(picture))?.[0] : undefined;
  if (root && !(root.includes(` width="${width}"`) && root.includes(` height="${height}"`))) {
    source.report("picture", `its <svg> must have width="${width}" and height="${height}"`);
  }
}

function noteDocument(library: Library, source: Scene, index: number): object | undefined {
  const field = `notes.${index}`;
  const note = source.data.notes[index];
  const target = note && library.page(source, `${field}.page`, note.page);
  if (!target) return undefined;
  const { x, y } = note;
  if (x > source.data.width || y > source.data.height) source.report(field, "lies outside the picture");
  return {
    _id: stableId(`${source.id}/${note.page}`),
    entryId: target.journal.id,
    pageId: pageId(target.journal.id, target.name),
    x,
    y,
    text: target.name,
    texture: { src: library.image(source, field, PIN) },
    iconSize: PIN_SIZE,
    global: true,
  };
}

/** The UUIDs of the journals that a Scene's Notes open. */
export function notedJournals(library: Library, scene: Scene): string[] {
  return scene.data.notes.flatMap(({ page }, index) => {
    const target = library.page(scene, `notes.${index}.page`, page);
    return target ? library.uuid(target.journal) : [];
  });
}
