import { t, listed } from "../../foundry/i18n";
import { notify } from "../../foundry/notify";

const TYPES = { json: "application/json", svg: "image/svg+xml", md: "text/markdown", html: "text/html" };

/** The title of a file that holds the GM's secrets. A long name is cut, so that the warning after it isn't. */
export const secretTitle = (key: string, name: string): string => t(key, { name: name.slice(0, 50) });

/** Saves text as a file, under a name that any file system takes. */
export function download(text: string, title: string, extension: keyof typeof TYPES): void {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["spark"];
  foundry.utils.saveDataToFile(text, TYPES[extension], `${words.join("-").slice(0, 80)}.${extension}`);
}

/** Tells whose pictures an export lacks. The notice stays, as it is a list to act on. */
export function reportLeftOut(why: "Hosted" | "Unreadable", pictures: { name: string; img: string }[]): void {
  const entries = [...new Set(pictures.map(({ name, img }) => `${name} (${shortened(img)})`))];
  if (entries.length > 0)
    notify("warn", t(`Sharing.LeftOut.${why}`, { pictures: listed(entries) }), { permanent: true });
}

/** A picture that was pasted in has a data URL of any length. */
const shortened = (address: string): string => (address.length > 100 ? `${address.slice(0, 100)}…` : address);
