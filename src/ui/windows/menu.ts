type Menu = new () => foundry.applications.api.ApplicationV2;

/** Foundry wants a settings menu's class during `init`. This one only leads to a window that loads on first use. */
export function menuOpening(open: () => Promise<unknown>): Menu {
  return class extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  };
}
