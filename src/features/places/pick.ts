/** Asks for a backdrop or an emblem. The window is loaded when it is first needed. */
import type { SettingLook } from "../../rules/setup/source";
import { pickIn } from "../../ui/windows/opening";
import type { LookRequest } from "./picker";

async function pick(request: LookRequest, control: HTMLElement): Promise<SettingLook | undefined> {
  const { LookPicker } = await import("./picker");
  return pickIn<SettingLook>((answer) => new LookPicker(request, answer), ".sp-looks button", control);
}

/** Resolves with a wide picture and its accent, which may be blank, or with nothing. The focus returns to `control`. */
export function pickBackdrop(
  request: Omit<LookRequest, "kind">,
  control: HTMLElement,
): Promise<SettingLook | undefined> {
  return pick({ ...request, kind: "backdrop" }, control);
}

/** Resolves with the path of an emblem, or with nothing. The focus returns to `control`. */
export async function pickEmblem(
  request: Omit<LookRequest, "kind">,
  control: HTMLElement,
): Promise<string | undefined> {
  return (await pick({ ...request, kind: "emblem" }, control))?.picture;
}
