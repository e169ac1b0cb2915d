/** Measures the figures of docs/quality.md, on the preview host. Name some to run only those. */
import { cpus } from "node:os";
import { boost } from "./figures/boost";
import { cardHeight } from "./figures/card-height";
import { chronicle } from "./figures/chronicle";
import { closing } from "./figures/closing";
import { dialogue } from "./figures/dialogue";
import { line } from "./figures/line";
import { campaign } from "./figures/long-campaign";
import { map } from "./figures/map";
import { notes } from "./figures/notes";
import { npcs } from "./figures/npcs";
import { oddsOfNine } from "./figures/odds";
import { prep } from "./figures/prep";
import { restore } from "./figures/restore";
import { startUp } from "./figures/start-up";
import { waiting } from "./figures/waiting";
import { windows } from "./figures/windows";
import { writes } from "./figures/writes";
import { browser } from "./harness";

const FIGURES = {
  startUp,
  writes,
  boost,
  cardHeight,
  closing,
  windows,
  odds: oddsOfNine,
  campaign,
  dialogue,
  map,
  chronicle,
  prep,
  npcs,
  restore,
  notes,
  waiting,
  line,
};

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}\n`,
);
console.log("| Figure | Measured | Target |\n| --- | --- | --- |");
const chosen = process.argv.slice(2);
for (const [name, measure] of Object.entries(FIGURES))
  if (chosen.length === 0 || chosen.includes(name)) await measure();
await browser.close();
