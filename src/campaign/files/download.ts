const TYPES = { json: "application/json", svg: "image/svg+xml", md: "text/markdown", html: "text/html" };

/** Saves text as a file, under a name that any file system takes. */
export function download(text: string, title: string, extension: keyof typeof TYPES): void {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["spark"];
  foundry.utils.saveDataToFile(text, TYPES[extension], `${words.join("-").slice(0, 80)}.${extension}`);
}
