import { PLAY_STYLE_ACTIONS, playStyleChoices, type PlayStyleChoice } from "../../campaign/people/play-style";
import { SYSTEM_ID } from "../../data/id";
import { openDisplayElsewhere, turnDisplay } from "../../foundry/device";
import { t } from "../../foundry/i18n";
import { isSpectator } from "../../foundry/players";
import { playStyle } from "../../foundry/settings";
import { guardWrite } from "../../foundry/sync/connection";
import { actionsOf } from "../../ui/actions";
import { loadPartials, templatePath } from "../../ui/templates";
import { documentHooks } from "../../ui/watch";
import { LiveWindow } from "../../ui/windows/live-window";

/** For `display/window.hbs`. */
export interface DisplayWindowContext {
  /** Only for a GM. */
  playStyles?: PlayStyleChoice[];
  means: string;
  /** Those whom this user can make spectators: a player, only themselves. */
  users: { id: string; name: string; isSpectator: boolean }[];
}

/** How the group plays, who only watches, and where the display goes. */
export class DisplayWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "spark-display-window",
    window: { title: "SPARK.Display.Title" },
    position: { width: 520 },
    actions: actionsOf<DisplayWindow>({
      ...PLAY_STYLE_ACTIONS,
      async here() {
        turnDisplay(true);
        await this.close();
      },
      async elsewhere() {
        openDisplayElsewhere();
        await this.close();
      },
      async spectator({ id = "" }) {
        const user = game.users.get(id);
        if (user)
          await guardWrite(() => user.update({ flags: { [SYSTEM_ID]: { spectator: !isSpectator(user) } } }));
      },
    }),
  };
  static override PARTS = { display: { template: templatePath("display/window") } };
  static override HOOKS = documentHooks("Setting", "User");

  protected override async _prepareContext(): Promise<DisplayWindowContext> {
    await loadPartials("ui", ["play-style"]);
    const users = game.users.filter(({ isGM, isSelf }) => !isGM && (isSelf || game.user.isGM));
    return {
      playStyles: game.user.isGM ? playStyleChoices() : undefined,
      means: t(`PlayStyle.Means.${playStyle()}`),
      users: users.map((user) => ({ id: user.id, name: user.name, isSpectator: isSpectator(user) })),
    };
  }
}
