/** Posts a Belief or a Talent to the chat. The card is all in the message's `content`, so it exports as it reads. */
import { requireSystem, systemOf } from "../../data/system";
import { guardWrite } from "../../foundry/sync/connection";
import { signed, t } from "../../foundry/i18n";
import { chatVisibility, visibilityOption, type Visibility } from "../../foundry/version";
import { TALENT_BONUS } from "../../rules/person";
import { renderTemplate } from "../../ui/templates";
import { inertHtml } from "../../util/html";

export interface PostContext {
  type: string;
  /** The item's name, as HTML in which Foundry finds no link or roll. */
  nameHtml: string;
  /** A Talent's scope and bonus. */
  scope?: string;
  descriptionHtml: string;
}

async function postContext(item: Item.Implementation): Promise<PostContext> {
  const talent = systemOf(item, "talent");
  const { description } = requireSystem(item, "belief", "talent");
  return {
    type: item.type,
    nameHtml: inertHtml(item.name),
    scope: talent && `${t(`Scope.${talent.scope}`)} ${signed(TALENT_BONUS[talent.scope])}`,
    descriptionHtml: await foundry.applications.ux.TextEditor.implementation.enrichHTML(description, {
      secrets: false,
      relativeTo: item,
      rollData: item.getRollData(),
    }),
  };
}

/** Foundry works this out by itself only for a message with a roll. */
function audience(visibility: Visibility): { whisper: string[]; blind: boolean } {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const whisper = { public: [], gm: gms, blind: gms, self: [game.user.id] }[visibility];
  return { whisper, blind: visibility === "blind" };
}

export async function postItem(item: Item.Implementation): Promise<void> {
  const visibility = chatVisibility();
  const content = await renderTemplate("sheets/post", await postContext(item));
  const speaker = item.actor ? ChatMessage.getSpeaker({ actor: item.actor }) : { alias: game.user.name };
  const data = { content, speaker, ...audience(visibility) };
  await guardWrite(() => ChatMessage.implementation.create(data, visibilityOption(visibility)));
}
