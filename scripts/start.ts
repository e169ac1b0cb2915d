import { fail, readFlags, serve } from "../preview/command";
import { loadPackage } from "../preview/server/index";
import { seedDemo } from "./demo/seed";

try {
  const flags = readFlags(process.argv.slice(2), ".preview/demo");
  seedDemo(flags.data, await loadPackage("system", flags.system));
  await serve(flags);
  console.log("Open the Gamemaster’s link and a player’s, each in its own tab.");
} catch (error) {
  fail(error);
}
