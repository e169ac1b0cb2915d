/** Announces a win, a Refresh, a changed Belief or a revelation, briefly, on every screen. */
import { systemOf } from "../../data/system";
import { listed, t } from "../../foundry/i18n";
import { readNotice } from "../../data/records";
import { maySee } from "../../foundry/visibility";
import { isForged } from "../../foundry/lookup";
import { dieOf, scoreOf } from "../../rules/conflict/score";
import { nameOf, sideOf, wordsOf } from "../../rules/conflict/state";
import type { Events } from "../../rules/events";
import { whenDiceLand } from "../conflict";
import { nameAndPicture, picturesOf } from "../../campaign/people/pictures";
import { showMoment } from "./show";
import { audienceHere } from "../../foundry/device";

async function won({ message: id }: Events["conflictSettled"]): Promise<void> {
  const message = game.messages.get(id);
  if (!message || !maySee(message, audienceHere())) return;
  await whenDiceLand(message);
  const conflict = systemOf(message, "conflict");
  const side = conflict && sideOf(conflict, conflict.winner);
  if (!side) return;
  const { name, img } = nameAndPicture({ actor: side.npc || side.actor, name: nameOf(side) });
  const isMinorNpc = !side.npc && side.npcName !== "";
  showMoment({
    kind: "win",
    icon: "crown",
    label: t("TYPES.ChatMessage.conflict"),
    title: t("Moment.Wins", { name: isMinorNpc ? side.npcName : name }),
    pictures: [img],
    words: wordsOf(side).filter(Boolean),
    thrown: side.face === null ? undefined : { die: dieOf(side), face: side.face, score: scoreOf(side) },
  });
}

function refreshed(scene: Events["sceneEnded"]): void {
  const people = scene.refreshed.map(nameAndPicture);
  if (people.length === 0) return;
  const count = people.length;
  showMoment({
    kind: "refresh",
    icon: "refresh",
    label: t("Summary.Refresh"),
    title: t("Moment.Refresh.Title", { count, names: listed(people.map(({ name }) => name)) }),
    pictures: people.map(({ img }) => img),
    words: [],
    note: t("Moment.Refresh.Note", { count }),
    hasTokens: true,
  });
}

function rewritten(change: Events["beliefChanged"]): void {
  // Editing a Belief on a sheet is not an event in the story, so nothing is shown.
  if (change.how === "rewording") return;
  const { name, img } = nameAndPicture(change);
  const inspirer = change.inspirer && nameAndPicture(change.inspirer);
  const beliefs = { before: change.before, words: [change.after] };
  if (inspirer) {
    const label = t("Summary.Inspired", { name, inspirer: inspirer.name });
    const title = t("Moment.Believes", { name });
    showMoment({ kind: "belief", icon: "belief", label, title, pictures: [img, inspirer.img], ...beliefs });
  } else {
    const told = { label: name, title: t("Moment.Evolves"), note: t("Moment.EveryoneGrows") };
    showMoment({ kind: "evolution", icon: "setting", ...told, pictures: [img], ...beliefs });
  }
}

function revealed(message: ChatMessage.Implementation): void {
  const notice = readNotice(message);
  if (notice?.kind !== "revealed" || isForged(message) || !maySee(message, audienceHere())) return;
  const pictures = picturesOf(notice.about);
  if (!pictures) return;
  const label = t(`Moment.Revealed.${notice.subject}`);
  const words = notice.text ? [notice.text] : [];
  showMoment({ kind: "revealed", icon: "eye", label, title: notice.name, pictures, words });
}

export function registerMoments(): void {
  Hooks.on("spark-rpg.conflictSettled", (conflict) => void won(conflict));
  Hooks.on("spark-rpg.sceneEnded", refreshed);
  Hooks.on("spark-rpg.beliefChanged", rewritten);
  Hooks.on("createChatMessage", (message) => {
    if (message.type === "notice") revealed(message);
  });
}
