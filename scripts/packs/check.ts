// Checks the pack sources without compiling them: npx tsx scripts/packs/check.ts
import { ROOT } from "../build/paths";
import { assemble } from "./assemble";
import { PackError } from "./problems";

try {
  const { packs } = await assemble(ROOT);
  for (const { pack, documents } of packs) console.log(`${pack.name}: ${documents.length}`);
} catch (error) {
  if (!(error instanceof PackError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
