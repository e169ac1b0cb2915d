import { listed, t } from "../../foundry/i18n";
import { notify } from "../../foundry/notify";

/** Tells whose pictures an export lacks. The notice stays, as it is a list to act on. */
export function reportLeftOut(why: "Hosted" | "Unreadable", pictures: { name: string; img: string }[]): void {
  const entries = [...new Set(pictures.map(({ name, img }) => `${name} (${shortened(img)})`))];
  if (entries.length > 0)
    notify("warn", t(`Sharing.LeftOut.${why}`, { pictures: listed(entries) }), { permanent: true });
}

/** A picture that was pasted in has a data URL of any length. */
const shortened = (address: string): string => (address.length > 100 ? `${address.slice(0, 100)}…` : address);
