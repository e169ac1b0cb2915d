import type { SettingData } from "../../../data/stored";
import { world } from "../../../foundry/world";
import { castingSituationOf } from "../../../referee/setup/casting";
import type { ReadySetting } from "../../../referee/setup/library";
import { uuidOf, type Stored } from "../../../referee/world";
import { Refusal } from "../../../rules/refusal";
import type { CastingSituation, Pc } from "../../../rules/setup/move";
import { playCasting, type CastingCommand } from "../../../rules/setup/play";
import { ownPc } from "../../../rules/setup/seats";
import type { Starter } from "../../../rules/setup/starter";
import { Viewer } from "../../../ui/viewer";
import { awaitsCharacter } from "../holding";
import { library } from "../../../campaign/packs/library";
import { playsAs } from "../../../campaign/people/people";

/** A built Setting and its casting, as this user sees them now. */
export class CastingViewer extends Viewer<CastingSituation, CastingCommand> {
  constructor(
    readonly setting: Stored<SettingData>,
    readonly readySetting?: ReadySetting,
  ) {
    const readyPcs = (readySetting?.readyPcs ?? []).map(({ _id, name }) => ({
      actor: uuidOf("Actor", _id),
      name,
    }));
    super(castingSituationOf(world, setting, library), {
      canBeHeld: true,
      play(situation, caller, command) {
        const isChoice = command.type === "claim" || command.type === "newCharacter";
        if (isChoice && awaitsCharacter(setting)) throw new Refusal("Away.Refusal.CharacterWaits");
        playCasting(situation, { ...caller, standIn: "", readyPcs }, command);
      },
    });
  }

  /** The PC that this user plays. */
  get own(): Pc | undefined {
    return ownPc(this.situation, playsAs);
  }

  /** Only a quick start plays the starter. The other ways pick their own Factions and Agendas. */
  get starter(): Starter | undefined {
    return this.situation.setup.way === "quick" ? this.readySetting?.starter : undefined;
  }
}
