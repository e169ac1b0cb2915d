/** The portraits in `assets/portraits/gallery`, by genre. */
import { SYSTEM_PATH } from "./id";

export const GALLERY = {
  fantasy: ["guard", "healer", "hermit", "hooded", "hunter", "monk", "rogue", "seer", "tinker"],
  scienceFiction: ["rebel"],
  modern: ["bruiser", "cook", "girl", "grandmother", "magnate", "poet", "scholar", "singer", "student"],
  historical: [
    "aristocrat",
    "captain",
    "clerk",
    "envoy",
    "farmer",
    "judge",
    "merchant",
    "sailor",
    "urchin",
    "veteran",
  ],
  horror: ["masked"],
};

export function galleryPath(name: string): string {
  return `${SYSTEM_PATH}/assets/portraits/gallery/${name}.svg`;
}
