import { expect as base } from "@playwright/test";

const intervals = [25, 50, 100, 200];

/**
 * Playwright's own poll ends at the first error, so it fails by chance when it reads a document that
 * hasn't reached the tab yet. This one waits until there is a value, and then compares it as usual.
 */
const poll: typeof base.poll = (read, given) => {
  const options = { intervals, ...(typeof given === "string" ? { message: given } : given) };
  return base.poll(async () => {
    let value;
    await base(async () => void (value = await read())).toPass(options);
    return value;
  }, options);
};

export const expect = new Proxy(base, { get: (_, key) => (key === "poll" ? poll : base[key]) });
