/** Long work is written as a generator, which yields wherever it may be interrupted. */
export type Work<Result> = Generator<undefined, Result, undefined>;

/** The milliseconds that work may hold the page up. */
const SLICE = 10;

/** Lets the browser handle input and paint. Not a timer: browsers slow those down in background tabs. */
function yieldToBrowser(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.addEventListener("message", () => {
      port1.close();
      resume();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/** Does the work without freezing the page. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  let since = performance.now();
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() - since < SLICE) continue;
    await yieldToBrowser();
    since = performance.now();
  }
}
