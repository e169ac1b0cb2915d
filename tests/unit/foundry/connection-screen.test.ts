/** A GM who was cut off while another arrived believes that she is the active one, and must learn otherwise. */
import { expect, onTestFinished, test, vi } from "vitest";
import { Hooks } from "../../../preview/client/game/hooks";
import { ROLES } from "../../../preview/shared/kinds";
import { Episode } from "../rules/table/support";
import { lookAs, USERS } from "../support/screen";

const { connection, heardFrom } = await import("../../../src/foundry/sync/connection");

async function asGmWatching(method: "heardActiveGm" | "heardAbsentGm") {
  await lookAs(await Episode.in("framing"), "gm", { away: ["guest"] });
  const spy = vi.spyOn(connection, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test("her own answer doesn't end her call for the other GMs", async () => {
  const heardActiveGm = await asGmWatching("heardActiveGm");
  expect(game.user.isActiveGM).toBe(true);
  heardFrom(game.user);
  expect(heardActiveGm).not.toHaveBeenCalled();
});

test("the other GM's claim of the lease shows that she is there", async () => {
  const heardAbsentGm = await asGmWatching("heardAbsentGm");
  const other = game.users.getName(USERS.guest);
  other.updateSource({ role: ROLES.GAMEMASTER });
  Hooks.callAll("updateUser", other, {}, {}, other.id);
  expect(heardAbsentGm).toHaveBeenCalledOnce();
});
