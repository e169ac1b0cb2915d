import type { SettingData } from "../../../data/stored";
import { senderOf } from "../../../foundry/sync/referee";
import { world } from "../../../foundry/world";
import { castingSituationOf } from "../../../referee/setup/casting";
import type { ReadySetting } from "../../../referee/setup/library";
import { uuidOf, type Stored } from "../../../referee/world";
import { Refusal } from "../../../rules/refusal";
import type { CastingSituation, Pc } from "../../../rules/setup/move";
import { playCasting, type CastingCommand } from "../../../rules/setup/play";
import { ownPc } from "../../../rules/setup/seats";
import type { Starter } from "../../../rules/setup/starter";
import { reasonAgainst, type ButtonOptions, type CommandButton } from "../../../ui/forms/command";
import { awaitsCharacter } from "../holding";
import { library } from "../../../campaign/packs/library";

/** A built Setting and its casting, as this user sees them now. */
export class CastingViewer {
  readonly situation: CastingSituation;
  readonly sender = senderOf();

  constructor(
    readonly setting: Stored<SettingData>,
    readonly readySetting?: ReadySetting,
  ) {
    this.situation = castingSituationOf(world, setting, library);
  }

  /** A player's PC. A GM has none. */
  get own(): Pc | undefined {
    return ownPc(this.situation, { isGM: this.sender.isGM, plays: this.sender.owns });
  }

  /** Only a quick start plays the starter. The other ways pick their own Factions and Agendas. */
  get starter(): Starter | undefined {
    return this.situation.setup.way === "quick" ? this.readySetting?.starter : undefined;
  }

  /** A button that is disabled, with the reason, when the rules would refuse its command now. */
  button(command: CastingCommand, label: string, more: ButtonOptions = {}): CommandButton {
    const readyPcs = (this.readySetting?.readyPcs ?? []).map(({ _id, name }) => ({
      actor: uuidOf("Actor", _id),
      name,
    }));
    const caller = {
      isGM: this.sender.isGM,
      plays: this.sender.owns,
      newId: () => "",
      standIn: "",
      readyPcs,
    };
    const tryOut = (): void => {
      const isChoice = command.type === "claim" || command.type === "newCharacter";
      if (isChoice && awaitsCharacter(this.setting)) throw new Refusal("Away.Refusal.CharacterWaits");
      playCasting(this.situation, caller, command);
    };
    return { command, label, reason: reasonAgainst(tryOut, () => true), ...more };
  }

  /** As `button`, but only for a GM. */
  forGM(...button: Parameters<CastingViewer["button"]>): CommandButton | false {
    return this.sender.isGM && this.button(...button);
  }
}
