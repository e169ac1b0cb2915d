import { registerCard } from "../../foundry/documents/chat-message";

export function registerNotices(): void {
  registerCard("notice", async (message, content) => (await import("./draw")).drawNotice(message, content));
}
