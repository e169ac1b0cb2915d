/** Asks for a backdrop or an emblem. The window is loaded when it is first needed. */
import { renderChild } from "../../foundry/version";
import type { SettingLook } from "../../rules/setup/source";
import type { LookRequest } from "./picker";

async function pick(request: LookRequest, control: HTMLElement): Promise<SettingLook | undefined> {
  const { LookPicker } = await import("./picker");
  const parent = foundry.applications.instances.get(control.closest(".application")?.id ?? "");
  const picked = await new Promise<SettingLook | undefined>((resolve, reject) => {
    const picker = new LookPicker(request, resolve);
    const focus = (): void => picker.element.querySelector<HTMLElement>(".sp-looks button")?.focus();
    renderChild(parent, picker).then(focus, reject);
  });
  control.focus();
  return picked;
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
