/** The portraits in `assets/portraits/gallery`, by genre. */
import { SYSTEM_PATH } from "./id";

export const GALLERY = {
  fantasy: ["guard", "healer", "hermit", "hooded", "hunter", "monk", "queen", "rogue", "seer", "tinker"],
  scienceFiction: ["admiral", "alien", "android", "astronaut", "cyborg", "hacker", "pilot", "rebel"],
  modern: [
    "bruiser",
    "cook",
    "detective",
    "girl",
    "grandmother",
    "magnate",
    "poet",
    "scholar",
    "singer",
    "student",
  ],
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
  horror: ["drowned", "gravedigger", "masked", "medium", "plague", "priest", "vampire", "widow"],
};

export function galleryPath(name: string): string {
  return `${SYSTEM_PATH}/assets/portraits/gallery/${name}.svg`;
}
