/* Throws a die for each roll that an update adds to a message. It lands when a test calls `game.dice3d.land()`. */
const { Hooks } = globalThis;

Hooks.once("ready", () => {
  const inTheAir = [];
  globalThis.game.dice3d = {
    /** The name of the user whose colours each die wore. */
    colours: [],
    onlyShowOwnDice: false,
    throw(message, roll) {
      if (this.onlyShowOwnDice && !message.author.isSelf) return;
      const context = { roll, user: message.author, users: null, blind: false };
      Hooks.callAll("diceSoNiceRollStart", message.id, context);
      this.colours.push(context.user.name);
      inTheAir.push(message.id);
    },
    land: () => void Hooks.callAll("diceSoNiceRollComplete", inTheAir.shift()),
  };
});

Hooks.on("updateChatMessage", (message, changes) => {
  if ("rolls" in changes) globalThis.game.dice3d?.throw(message, message.rolls.at(-1));
});
