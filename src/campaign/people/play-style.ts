/** The GM's choice of how the group plays, for any window that offers it. */
import { SYSTEM_ID } from "../../data/id";
import { t } from "../../foundry/i18n";
import { PLAY_STYLES, playStyle, type PlayStyle } from "../../foundry/settings";
import { guardWrite } from "../../foundry/sync/connection";

/** `ui/play-style.hbs` draws a list of these. */
export interface PlayStyleChoice {
  style: PlayStyle;
  label: string;
  isChosen: boolean;
}

export function playStyleChoices(): PlayStyleChoice[] {
  return PLAY_STYLES.map((style) => ({
    style,
    label: t(`PlayStyle.${style}`),
    isChosen: style === playStyle(),
  }));
}

export const PLAY_STYLE_ACTIONS = {
  async playStyle({ style }: DOMStringMap): Promise<void> {
    const chosen = PLAY_STYLES.find((each) => each === style);
    if (chosen) await guardWrite(() => game.settings.set(SYSTEM_ID, "playStyle", chosen));
  },
};
