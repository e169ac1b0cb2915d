import { registerCard } from "../../foundry/documents/chat-message";
import { drawNotice } from "./draw";

export function registerNotices(): void {
  registerCard("notice", drawNotice);
}
