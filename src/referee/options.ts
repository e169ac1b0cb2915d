/** The world settings that change a rule (O1–O4), with their defaults. */
export const OPTIONS = {
  harmLowersGmBonus: true,
  physicalDice: false,
  refillEachEpisode: false,
  inspirationCost: 12,
};

export type Options = typeof OPTIONS;
