/** The list of scenes on the sheet of an NPC or a Faction. */
import { activeSetting } from "../../foundry/active-setting";
import { t } from "../../foundry/i18n";
import { episodesOf } from "../../campaign/records/journal";
import { attempt } from "../../foundry/notify";
import { morph } from "../../ui/morph";
import { renderTemplate } from "../../ui/templates";
import { documentHooks, watch } from "../../ui/watch";
import { search } from "./pure/search";
import { subjectAt } from "./subjects";
import type { ChroniclePlace } from "./window";

/** What `chronicle/scenes` draws. */
export interface ScenesContext {
  count: number;
  latest: { page: string; place: string; headline: string; answer: string }[];
}

/** A sheet shows this many, and the chronicle the rest. */
const LISTED = 5;

/** The elements of open sheets that hold a list, each with the UUID of its NPC or Faction. */
const slots = new Map<HTMLElement, string>();

function scenesAbout(uuid: string): ScenesContext {
  const subject = subjectAt(uuid);
  const found = subject ? search(episodesOf(activeSetting()?.uuid ?? ""), [], subject) : [];
  const scenes = found
    .flatMap(({ page }) => (page.kind === "scene" ? page : []))
    .sort((a, b) => b.episode - a.episode || b.number - a.number);
  const latest = scenes.slice(0, LISTED).map((scene) => ({
    page: scene.uuid,
    place: t("Chronicle.Place", { episode: scene.episode, number: scene.number }),
    headline: scene.question.text || scene.tilt.text || scene.platform.text,
    answer: scene.answer?.text ?? "",
  }));
  return { count: scenes.length, latest };
}

async function draw(slot: HTMLElement, uuid: string): Promise<void> {
  const context = scenesAbout(uuid);
  const fresh = document.createElement("div");
  if (context.count > 0) fresh.innerHTML = await renderTemplate("chronicle/scenes", context);
  const [old, list] = [slot.firstElementChild, fresh.firstElementChild];
  if (old instanceof HTMLElement && list instanceof HTMLElement) morph(old, list);
  else slot.replaceChildren(...fresh.children);
}

function forgetClosed(): void {
  for (const slot of slots.keys()) if (!slot.isConnected) slots.delete(slot);
}

/** Fills an element that a sheet leaves for it, and keeps it up to date while the sheet is open. */
export async function listScenes(
  slot: HTMLElement,
  about: string,
  open: (place: ChroniclePlace) => Promise<void>,
): Promise<void> {
  forgetClosed();
  if (!slots.has(slot)) {
    slot.addEventListener("click", ({ target }) => {
      const page = target instanceof Element ? target.closest("button")?.dataset.page : undefined;
      if (page !== undefined) void attempt(() => open(page ? { page } : { about }));
    });
  }
  slots.set(slot, about);
  await draw(slot, about);
}

watch(
  documentHooks("JournalEntry", "JournalEntryPage"),
  () => {
    forgetClosed();
    for (const [slot, about] of slots) void attempt(() => draw(slot, about));
  },
  () => slots.size > 0,
);
