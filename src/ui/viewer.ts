import { senderOf } from "../foundry/sync/referee";
import { refusalOf } from "../rules/refusal";
import { reasonAgainst, type ButtonOptions, type CommandButton } from "./forms/command";

/** This user as any family of rules sees them, with stand-ins for dice and new ids. */
export interface TrialCaller {
  isGM: boolean;
  plays: (actor: string) => boolean;
  roll: (sides: number) => number;
  newId: () => string;
}

/** What a viewer needs of one family of commands. */
export interface Rules<Situation, Command> {
  /** Plays a command on a copy of the situation, or throws its `Refusal`. */
  play: (situation: Situation, caller: TrialCaller, command: Command) => unknown;
  /** Adds what the referee needs to refuse a late click, such as the turn in which the button was drawn. */
  stamp?: (command: Command, situation: Situation) => object;
  /** Its commands can be held while no GM is connected. One that rolls never is: the table should see the dice. */
  canBeHeld?: boolean;
}

/** One user's view of a situation. It tries commands out on the rules, to make their buttons. */
export class Viewer<Situation, Command extends object> {
  readonly sender = senderOf();

  constructor(
    readonly situation: Situation,
    private readonly rules: Rules<Situation, Command>,
  ) {}

  /** Throws the command's refusal, or says whether it rolls. */
  #tryOut(command: Command): { rolls: boolean } {
    const { isGM, owns } = this.sender;
    let face = 0;
    this.rules.play(this.situation, { isGM, plays: owns, roll: () => ++face, newId: () => "" }, command);
    return { rolls: face > 0 };
  }

  /** Whether the rules would take this command now. */
  allows(command: Command): boolean {
    return !refusalOf(() => this.#tryOut(command));
  }

  /** Why this command can't be sent now, or blank. */
  reasonAgainst(command: Command): string {
    return reasonAgainst(
      () => this.#tryOut(command),
      () => this.rules.canBeHeld === true && !this.#tryOut(command).rolls,
    );
  }

  /** A button that is disabled, with the reason, while its command can't be sent. */
  button(command: Command, label: string, more: ButtonOptions = {}): CommandButton {
    return {
      command: this.rules.stamp?.(command, this.situation) ?? command,
      label,
      ...more,
      reason: more.reason ?? this.reasonAgainst(command),
    };
  }

  /** As `button`, but only for a GM. */
  forGM(command: Command, label: string, more?: ButtonOptions): CommandButton | false {
    return this.sender.isGM && this.button(command, label, more);
  }
}

/** Whose move it is, as a status line tells it. */
export interface Status {
  text: string;
  tone: "yours" | "waiting" | "done";
}
