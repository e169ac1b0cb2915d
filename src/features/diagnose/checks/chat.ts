import { chatVisibility, visibilityOption, VISIBILITIES } from "../../../foundry/version";
import { eventually, expectData, expectThat } from "../check";
import { change, type Scratch, type Check } from "../scratch";

const rollDie = (): Promise<Roll> => new Roll("1d6").evaluate({ allowInteractive: false });

/** A plain roll's card that has no roll yet, whispered to this user alone. */
function whisper(scratch: Scratch): Promise<ChatMessage.Implementation> {
  return scratch.store("ChatMessage", ({ flags }) =>
    ChatMessage.create({ type: "roll", flags, whisper: [game.user.id] }),
  );
}

const copyOf = ({ id }: ChatMessage.Implementation): Element | null =>
  ui.chat.element.querySelector(`[data-message-id="${id}"]`);

async function appendRoll(message: ChatMessage.Implementation): Promise<Roll> {
  const roll = await rollDie();
  const rolls = [...message.toObject().rolls, JSON.stringify(roll)];
  await change(message, { rolls });
  return roll;
}

export const chatChecks = {
  async dice() {
    const roll = await rollDie();
    expectThat([1, 2, 3, 4, 5, 6].includes(roll.total ?? 0), "Roll#evaluate");
    expectThat(Roll.fromJSON(JSON.stringify(roll)).total === roll.total, "Roll.fromJSON()");
  },

  async cards(scratch) {
    const message = await whisper(scratch);
    await eventually(() => copyOf(message), "ChatLog");
    // Spark draws this card only once it has a roll, and only from `renderHTML`.
    await appendRoll(message);
    await eventually(
      () => copyOf(message)?.querySelector(".message-content .spark"),
      "ChatMessage#renderHTML",
    );
  },

  /** A card hands its focus to the copy that takes its place, so there must be no moment without one. */
  async cardSwap(scratch) {
    const message = await whisper(scratch);
    await eventually(() => copyOf(message), "ChatLog");
    const gaps: unknown[] = [];
    const observer = new MutationObserver((records) => {
      if (!copyOf(message)) gaps.push(records);
    });
    observer.observe(ui.chat.element, { childList: true, subtree: true });
    scratch.afterwards(() => observer.disconnect());
    await change(message, { content: "1234567890" });
    await eventually(() => copyOf(message)?.textContent.includes("1234567890"), "ChatLog");
    expectThat(gaps.length === 0, "ChatLog: replaceWith");
  },

  chatExport() {
    const message = new ChatMessage.implementation({ type: "notice", content: "<p>1234567890</p>" });
    expectThat(message.export().includes("1234567890"), "ChatMessage#export");
  },

  async appendedRolls(scratch) {
    const message = await whisper(scratch);
    const totals = [await appendRoll(message), await appendRoll(message)].map(({ total }) => ({ total }));
    expectData(message.rolls, totals, "ChatMessage.rolls");
  },

  async rollVisibility(scratch) {
    expectThat(VISIBILITIES.includes(chatVisibility()), "game.settings.get");
    const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    const hearers = { public: [], gm: gms, blind: gms, self: [game.user.id] };
    const roll = await rollDie();
    // The public one comes last, when Foundry has shown that it cancels what it is told to.
    for (const visibility of VISIBILITIES.toReversed()) {
      const option = visibilityOption(visibility);
      const message = await scratch.preview("ChatMessage", ({ flags }) => roll.toMessage({ flags }, option));
      const wanted = { whisper: hearers[visibility].toSorted(), blind: visibility === "blind" };
      const found = { whisper: message.whisper.toSorted(), blind: message.blind };
      expectData(found, wanted, `Roll#toMessage(${JSON.stringify(option)})`);
    }
  },
} satisfies Record<string, Check>;
