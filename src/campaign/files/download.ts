import { t } from "../../foundry/i18n";

const TYPES = { json: "application/json", svg: "image/svg+xml", md: "text/markdown", html: "text/html" };

/** The title of a file that holds the GM's secrets. A long name is cut, so that the warning after it isn't. */
export const secretTitle = (key: string, name: string): string => t(key, { name: name.slice(0, 50) });

/** Saves text as a file, under a name that any file system takes. */
export function download(text: string, title: string, extension: keyof typeof TYPES): void {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["spark"];
  foundry.utils.saveDataToFile(text, TYPES[extension], `${words.join("-").slice(0, 80)}.${extension}`);
}
