/** A PC that its player made alone, while no GM was there to create it. It arrives whole, in one command. */
import { MAX_LEVEL } from "../dice";
import { inPlay, perAttribute, SCOPES, STARTING_BUDGET, startingLevels } from "../person";
import { requirePicture } from "../table/stage";
import { requireNoPc } from "./casting";
import { checkComplete, historyInfluence } from "./character";
import { command } from "./move";
import { seat } from "./seats";

export const BRINGING = {
  /** Held to the same rules as a PC that is made at the table (S7). */
  bringCharacter: command({
    fields: (is) => ({
      name: is.name,
      img: is.optional(is.text),
      pronouns: is.name,
      concept: is.text,
      prelude: is.text,
      levels: is.group(perAttribute(() => is.between(1, MAX_LEVEL))),
      beliefs: is.listOf(is.filled(is.text)),
      talents: is.listOf(
        is.group({ name: is.filled(is.text), scope: is.oneOf(SCOPES), description: is.text }),
      ),
      history: is.listOf(
        is.group({ question: is.text, answer: is.text, about: is.name, aboutName: is.name }),
      ),
    }),
    play(move, pc) {
      const { off } = move.table.terms;
      const attributes = perAttribute((key) => ({ level: pc.levels[key], harm: 0 }));
      const answers = pc.history.filter(({ answer }) => answer).length;
      const character = {
        ...pc,
        answers,
        attributes: inPlay({ attributes }, off),
        talents: pc.talents.map(({ name }) => name),
        budget: { ...STARTING_BUDGET, levels: startingLevels(off) },
      };
      requireNoPc(move);
      requirePicture(pc.img ?? "");
      checkComplete(character, false);
      const id = move.newId();
      move.result = `Actor.${id}`;
      seat(move, { actor: move.result, name: pc.name });
      // A die that is switched off starts at a d4, whatever was sent.
      const levels = perAttribute((key) => (off.includes(key) ? 1 : pc.levels[key]));
      move.changes.push({ type: "bring", id, pc: { ...pc, levels }, influence: historyInfluence(answers) });
    },
  }),
};
