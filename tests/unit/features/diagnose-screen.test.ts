import { expect, test } from "vitest";
import { Game } from "../support/game";
import { join } from "../support/tab";

test("a player is refused, and so is the name of no check", async () => {
  const played = new Game();
  const diagnose = async (user, names?: string[]) => (await join(played, user)).api.diagnose(names);
  await expect(diagnose("brian")).rejects.toThrow("Only a GM can check this installation.");
  await expect(diagnose("gm", ["nonsense"])).rejects.toThrow(
    "Give a list of checks, from these: files, packs",
  );
});
