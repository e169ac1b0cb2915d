import { odds } from "../../src/rules/dice";
import { median, report } from "../harness";

export function oddsOfNine() {
  const sides = Array.from({ length: 9 }, (_, bonus) => ({ die: 20, bonus }));
  const times = Array.from({ length: 1000 }, () =>
    ((start) => (odds(sides), performance.now() - start))(performance.now()),
  );
  report("Odds for nine d20s", `${median(times).toFixed(3)} ms`, "≤ 1 ms");
}
