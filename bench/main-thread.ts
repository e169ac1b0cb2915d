/** What some work costs one tab's main thread. */
import type { Page } from "@playwright/test";

const painted = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** The milliseconds of processor time that the thread spends until the work is done and painted. */
export async function mainThreadTime(page: Page, work: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    await painted(page);
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const before = await spent();
  await work();
  const after = await spent();
  await devtools.detach();
  return after - before;
}

/**
 * The milliseconds of processor time that Spark's own code takes, without the host's. A profile says what share of
 * the thread's time that is. One of the browser's built-in functions counts for whoever called it.
 */
export async function sparkTime(page: Page, work: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.start");
  const total = await mainThreadTime(page, work);
  const { profile } = await devtools.send("Profiler.stop");
  await devtools.detach();

  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const samples = { spark: 0, busy: 0 };
  const count = (id: number, caller: string) => {
    const { callFrame, hitCount = 0, children = [] } = nodes.get(id);
    const script = callFrame.url || caller;
    if (callFrame.functionName !== "(idle)") samples.busy += hitCount;
    if (script.includes("/systems/spark-rpg/")) samples.spark += hitCount;
    for (const child of children) count(child, script);
  };
  count(profile.nodes[0].id, "");
  return (total * samples.spark) / samples.busy;
}

/** The longest that a timer had to wait, until the work was done and painted. */
export async function longestFreeze(page: Page, work: () => Promise<unknown>): Promise<number> {
  await painted(page);
  await page.evaluate(() => {
    const watch = (globalThis.freezeWatch = { longest: 0, last: performance.now(), timer: undefined });
    watch.timer = setInterval(() => {
      watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
    }, 4);
  });
  await work();
  await painted(page);
  await painted(page);
  return page.evaluate("clearInterval(freezeWatch.timer), freezeWatch.longest");
}
