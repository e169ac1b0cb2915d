/** Pictures and the story's typeface as data, for a saved file that needs no server. */
import italic from "@fontsource/alegreya/files/alegreya-latin-400-italic.woff2?no-inline";
import plain from "@fontsource/alegreya/files/alegreya-latin-400-normal.woff2?no-inline";
import bold from "@fontsource/alegreya/files/alegreya-latin-700-normal.woff2?no-inline";
import italicExtended from "@fontsource/alegreya/files/alegreya-latin-ext-400-italic.woff2?no-inline";
import plainExtended from "@fontsource/alegreya/files/alegreya-latin-ext-400-normal.woff2?no-inline";
import boldExtended from "@fontsource/alegreya/files/alegreya-latin-ext-700-normal.woff2?no-inline";
import { reportLeftOut } from "./download";
import { memoizeAsync } from "../../util/memoize";

export const TYPEFACE = "Spark Alegreya";

const FACES = [
  { weight: 400, style: "normal", latin: plain, extended: plainExtended },
  { weight: 400, style: "italic", latin: italic, extended: italicExtended },
  { weight: 700, style: "normal", latin: bold, extended: boldExtended },
];
/** The letters in each font's Latin Extended file, as in `styles/base/_fonts.scss`. */
const EXTENDED = {
  range: "U+0100-0130, U+0132-0151, U+0154-02BA, U+1E00-1EFF",
  letter: /[\u0100-\u0130\u0132-\u0151\u0154-\u02ba\u1e00-\u1eff]/,
};

async function fetched(path: string): Promise<Blob | undefined> {
  const reply = await fetch(path).catch(() => undefined);
  return reply?.ok ? reply.blob() : undefined;
}

async function dataUrlOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  await new Promise((done) => {
    reader.addEventListener("loadend", done);
    reader.readAsDataURL(blob);
  });
  return typeof reader.result === "string" ? reader.result : "";
}

/** The `@font-face` rules that a text needs. A face that can't be fetched is left out. */
export async function embeddedTypeface(text: string): Promise<string> {
  const rule = async (
    { weight, style }: (typeof FACES)[number],
    path: string,
    more = "",
  ): Promise<string> => {
    const file = await fetched(path);
    if (!file) return "";
    const url = await dataUrlOf(new Blob([file], { type: "font/woff2" }));
    return `@font-face { font-family: "${TYPEFACE}"; font-weight: ${weight}; font-style: ${style}; src: url(${url}); ${more} }`;
  };
  const rules = FACES.map((face) => rule(face, face.latin));
  if (EXTENDED.letter.test(text))
    rules.push(...FACES.map((face) => rule(face, face.extended, `unicode-range: ${EXTENDED.range};`)));
  return (await Promise.all(rules)).join("\n");
}

/** The pictures of one export. Each is fetched once. */
export class EmbeddedPictures {
  readonly #leftOut: { name: string; img: string }[] = [];
  readonly #load = memoizeAsync(async (path) => {
    const file = await fetched(path);
    return file?.type.startsWith("image/") ? dataUrlOf(file) : "";
  });

  /** The picture of `name` as a data URL, or blank if it can't be had. */
  async of(name: string, img: string): Promise<string> {
    const data = img && (await this.#load(img));
    if (img && !data) this.#leftOut.push({ name, img });
    return data;
  }

  reportLeftOut(): void {
    reportLeftOut("Unreadable", this.#leftOut);
  }
}
