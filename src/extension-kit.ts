/* What `game.system.api.extension.loadKit()` gives. Modules rely on it: add to it, and never take away. */
export { campaignActors } from "./foundry/campaign";
export { listed, signed, t, throwName } from "./foundry/i18n";
export { attempt } from "./foundry/notify";
export { guardWrite } from "./foundry/sync/connection";
export { send, senderOf } from "./foundry/sync/referee";
export { mayRead, maySee, seenAs } from "./foundry/visibility";
export { actorAt, world } from "./foundry/world";
export { changesBetween } from "./referee/changes";
export { commandReader, reader } from "./referee/read";
export { addEntry, prose, save } from "./ui/forms/editing";
export { makeCard, redrawCards } from "./ui/cards/cards";
export { reasonAgainst, sendFrom } from "./ui/forms/command";
export { Viewer } from "./ui/viewer";
export { LiveWindow } from "./ui/windows/live-window";
export { showSheet } from "./ui/windows/opening";
export { confirmed } from "./ui/windows/confirm";
export { rowsOf } from "./ui/forms/rows";
export { paragraphs } from "./util/html";
