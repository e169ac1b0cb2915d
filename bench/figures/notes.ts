import { readNotes } from "../../src/features/notes/pure/read";
import { median, report } from "../harness";

const entry = (n: number) => `## Factions
### Guild ${n}
They hold **the gate**, and the [[Roads|road]] to it.
- Goal: To own toll ${n}
- Leader: Warden ${n} (strong: patience, keys; weak: debts)

> [!secret] Guild ${n} is a front.

## Session ${n}
The party crossed the river, and paid too much.
`;

/** In processor time, which other programs don't disturb. */
function timeOf(entries: number) {
  const text = Array.from({ length: entries }, (_, n) => entry(n)).join("\n");
  const times = Array.from({ length: 5 }, () => {
    const start = process.cpuUsage();
    readNotes([{ path: "", text }], (key) => key);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return { kB: Math.round(text.length / 1000), ms: median(times) };
}

export function notes() {
  // Until the reader has been compiled, the small notes would seem slow.
  timeOf(1000);
  const [small, large] = [timeOf(200), timeOf(2000)];
  const sizes = `${small.kB} kB in ${small.ms.toFixed(0)} ms, ${large.kB} kB in ${large.ms.toFixed(0)} ms`;
  report("Reading ten times the notes", `${(large.ms / small.ms).toFixed(1)}× (${sizes})`, "≤ 12×");
}
