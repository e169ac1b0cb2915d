/** What every figure of the benchmark shares. */
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium";
import { closeWindows } from "../tests/browser/support";
import { World } from "../tests/browser/support/world";
import { storeCampaign } from "./campaign";
import { quantile } from "./clicks";

export const browser = await chromium.launch(launchOptions());
export const median = (values: number[]) => quantile(values, 0.5);
export const ms = (value: number) => `${value.toFixed(1)} ms`;
export const report = (figure: string, measured: string, target: string) =>
  console.log(`| ${figure} | ${measured} | ${target} |`);

export async function inWorld(episodes: number, measure: (world: World) => Promise<void>, lines = 0) {
  const world = new World(browser);
  await storeCampaign(world.data, episodes, lines);
  try {
    await measure(await world.start());
    if (world.errors.length > 0) throw new Error(world.errors.join("\n"));
  } finally {
    await world.close();
  }
}

/** Joins with the Table shut, as most of a Conflict is played. */
export async function join(world: World, users: string[]) {
  const pages = [];
  for (const user of users) pages.push(await world.join(user));
  for (const page of pages) await closeWindows(page);
  return pages;
}
