import { createHash } from "node:crypto";

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** A Foundry id that depends on nothing but `key`, so that links in old worlds outlive a rebuild. */
export function stableId(key: string): string {
  const bytes = createHash("sha256").update(key).digest().subarray(0, 16);
  return Array.from(bytes, (byte) => ID_LETTERS.charAt(byte % ID_LETTERS.length)).join("");
}

/** "The Queen's Écu" becomes "the-queens-ecu", which is how links name a page or a heading. */
export function slug(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9\s-]/g, "")
    .trim()
    .replace(/[\s-]+/g, "-");
}

/** The folder name for a directory: "ready-pcs" becomes "Ready PCs". */
export function folderName(directory: string): string {
  return directory
    .split("-")
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join(" ")
    .replace(
      /\b(N?pc)(s?)\b/gi,
      (_match, initials: string, plural: string) => initials.toUpperCase() + plural,
    );
}
