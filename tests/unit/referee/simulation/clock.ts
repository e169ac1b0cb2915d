/** Seeded chance (mulberry32). */
export class Chance {
  constructor(private state: number) {}

  next() {
    let mixed = (this.state = (this.state + 0x6d2b79f5) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  oneIn(times: number) {
    return this.next() * times < 1;
  }

  between(low: number, high: number) {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  of<T>(values: readonly T[]) {
    return values[this.between(0, values.length - 1)];
  }
}

interface Timer {
  at: number;
  action: () => void;
}

/** Virtual time, in milliseconds. */
export class Clock {
  now = 0;
  /** A timer that has touched no promise may say so, which saves much time. */
  calm = false;
  /** The next to run is last. Most new timers are near, so they sink only a little way. */
  #timers: Timer[] = [];

  after(milliseconds: number, action: () => void) {
    const timers = this.#timers;
    const timer: Timer = { at: this.now + milliseconds, action };
    let index = timers.length;
    for (; index > 0 && timers[index - 1].at <= timer.at; index--) timers[index] = timers[index - 1];
    timers[index] = timer;
    // Deadlines are far off and nearly always cancelled. Left in the list, they would slow every insertion.
    return () => {
      const place = timers.indexOf(timer);
      if (place >= 0) timers.splice(place, 1);
    };
  }

  /** Runs timers in order. Like a browser, it lets every promise that can settle do so between two. */
  async runUntil(done: () => boolean) {
    this.calm = false;
    await Promise.resolve();
    do {
      if (!this.calm) await new Promise((resolve) => process.nextTick(resolve));
      const timer = this.#timers.pop();
      if (!timer) return;
      this.now = timer.at;
      this.calm = false;
      timer.action();
    } while (!done());
  }

  run(milliseconds: number) {
    let over = false;
    this.after(milliseconds, () => (over = true));
    return this.runUntil(() => over);
  }
}
