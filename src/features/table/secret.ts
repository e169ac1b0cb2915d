/** A player who takes a Major NPC can't read the GM's notes on them, so she can whisper those. */
import { TableViewer } from "../../campaign/table/viewer";
import { systemOf } from "../../data/system";
import { listed, t } from "../../foundry/i18n";
import { playersOf } from "../../foundry/players";
import { guardWrite } from "../../foundry/sync/connection";
import { actorAt } from "../../foundry/lookup";
import { confirmed } from "../../ui/windows/confirm";
import { paragraphs, plainText } from "../../util/html";

interface Secret {
  name: string;
  text: string;
  players: User.Stored[];
}

/** Nothing unless this user is a GM, the NPC has notes, and someone else is playing them. */
export function secretFor({ sender, table }: TableViewer, npc: string): Secret | undefined {
  const actor = actorAt(npc);
  const players = table.scene.cast
    .filter((role) => role.npc === npc)
    .flatMap((role) => playersOf(actorAt(role.actor)))
    .filter(({ isSelf }) => !isSelf);
  if (!sender.isGM || !actor || players.length === 0) return undefined;
  const text = plainText(systemOf(actor, "majorNpc")?.notes ?? "");
  return text ? { name: actor.name, text, players } : undefined;
}

/** Shows her the words first, since her notes may hold more than the NPC knows. */
export async function whisperSecret(npc: string, control: HTMLElement): Promise<void> {
  const viewer = TableViewer.now();
  const secret = viewer && secretFor(viewer, npc);
  if (!secret) return;
  const { name, text, players } = secret;
  const question = t("Table.Cast.WhisperThis", { names: listed(players.map((user) => user.name)), text });
  if (!(await confirmed(t("Table.Cast.Whisper"), question, control))) return;
  const content = paragraphs(`${t("Table.Cast.SecretOf", { name })}\n${text}`);
  const whisper = players.map(({ id }) => id);
  await guardWrite(() => ChatMessage.implementation.create({ content, whisper }));
}
