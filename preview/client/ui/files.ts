import { h } from "./dom";

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

/** Unlike `file.text()`, a FileReader honours a byte-order mark. */
export function readTextFromFile(file: File): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", () => reject(reader.error ?? new Error("The file could not be read.")));
    reader.readAsText(file);
  });
}
