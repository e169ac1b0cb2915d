import { activeSetting } from "../../foundry/active-setting";
import type { Episode, QuotationsPage } from "../../rules/chronicle/episodes";
import { t } from "../../foundry/i18n";
import { episodesOf } from "../../campaign/records/journal";
import { notify } from "../../foundry/notify";
import { sendChronicle } from "./send";

export function quotationsIn(episodes: Episode[]): QuotationsPage[] {
  return episodes.flatMap(({ pages }) =>
    pages.flatMap((page) =>
      page.kind === "quotations" ? page : page.kind === "scene" ? (page.quotations ?? []) : [],
    ),
  );
}

function pageWith({ id }: ChatMessage.Implementation): QuotationsPage | undefined {
  const pages = quotationsIn(episodesOf(activeSetting()?.uuid ?? ""));
  return pages.find(({ lines }) => lines.some(({ message }) => message === id));
}

export async function keep(message: ChatMessage.Implementation): Promise<void> {
  await sendChronicle({ type: "quote", message: message.id ?? "" });
  notify("info", t("Chronicle.Kept"));
}

/** A message that is made a whisper after it was kept leaves the chronicle. */
export async function withdraw(message: ChatMessage.Implementation): Promise<void> {
  if (pageWith(message)) await sendChronicle({ type: "unquote", message: message.id ?? "" });
}
