/** The edits of character creation. A player owns their PC, so these need no GM. */
import { idsOf } from "../../data/rows";
import type { PcData } from "../../data/stored";
import { world } from "../../foundry/world";
import { offFor } from "../../foundry/terms";
import { characterOf } from "../../referee/setup/casting";
import type { ReadySetting } from "../../referee/setup/library";
import { isType, SORT_STEP, uuidOf, type Changes, type Stored } from "../../referee/world";
import { checkLevel, newBelief, newTalent } from "../../rules/setup/character";
import { requireNew, tidy } from "../../rules/setup/text";
import { LIMITS } from "../../rules/limits";
import type { Attribute } from "../../rules/person";
import { Refusal } from "../../rules/refusal";
import { pcStore } from "./draft-pc";
import { library, talentsFor } from "../../campaign/packs/library";
import { someNames } from "../../campaign/ideas/gather";

/** A control's data, with the named fields of its form. */
type Given = Record<string, string | undefined>;
type Edit = (pc: Stored<PcData>, given: Given, source?: ReadySetting) => Promise<void>;

function addItem(pc: Stored, item: Changes): Promise<void> {
  const data = { ...item, _id: foundry.utils.randomID(), sort: (pc.items.length + 1) * SORT_STEP };
  return pcStore.create("Item", data, pc.uuid);
}

const rename = ({ uuid }: Stored, name: string): Promise<void> =>
  pcStore.update(uuid, { name, "prototypeToken.name": name });

const EDITS: Record<string, Edit | undefined> = {
  name: (pc, { text = "" }) => rename(pc, requireNew(text, [], LIMITS.name)),
  suggestName: (pc, _given, source) => rename(pc, someNames(source, 1)[0] ?? pc.name),
  portrait: (pc, { img }) => pcStore.update(pc.uuid, { img }),
  pronouns: (pc, { text = "" }) => pcStore.update(pc.uuid, { "system.pronouns": tidy(text, LIMITS.name) }),
  concept: (pc, { text = "" }) => pcStore.update(pc.uuid, { "system.concept": tidy(text) }),
  prelude: (pc, { text = "" }) => pcStore.update(pc.uuid, { "system.prelude": text }),
  addBelief: (pc, { text = "" }) =>
    addItem(pc, { type: "belief", name: newBelief(characterOf(pc, offFor()), text) }),
  async addTalent(pc, { text = "", scope }, source) {
    const name = newTalent(characterOf(pc, offFor()), text);
    const talents = await talentsFor(source);
    const description = talents.find((talent) => talent.name === name)?.description ?? "";
    return addItem(pc, { type: "talent", name, system: { scope, description } });
  },
  removeItem: (pc, { id = "" }) => pcStore.delete(uuidOf("Item", id, pc.uuid)),
  level(pc, { attribute = "", level }) {
    checkLevel(characterOf(pc, offFor()), attribute as Attribute, Number(level));
    return pcStore.update(pc.uuid, { [`system.attributes.${attribute}.level`]: Number(level) });
  },
  addAnswer({ uuid, system: { history } }, { question = "", about = "", text = "" }) {
    if (history.length >= LIMITS.list) throw new Refusal("Setup.Refusal.ListFull", { max: LIMITS.list });
    const answer = requireNew(
      text,
      history.map((each) => each.answer),
    );
    return pcStore.update(uuid, {
      "system.history": [
        ...history,
        { question: requireNew(question), answer, about, aboutName: world.get(about)?.name ?? "" },
      ],
    });
  },
  removeAnswer({ uuid, system: { history, rowIds } }, { id = "" }) {
    const index = idsOf(history, rowIds).indexOf(id);
    if (index < 0) throw new Refusal("Setup.Refusal.Gone");
    return pcStore.update(uuid, { "system.history": history.toSpliced(index, 1) });
  },
};

const turns = new foundry.utils.Semaphore(1);

/** Makes edits in turn, each on the PC as the last one left it, so that two quick clicks can't pass a limit. */
export function editCharacter(uuid: string, given: Given): Promise<void> {
  return turns.add(async () => {
    const source = await library.readySetting(world.setting()?.system.setup.source ?? "");
    const pc = pcStore.get(uuid);
    if (!isType(pc, "pc")) throw new Refusal("Setup.Refusal.Gone");
    return EDITS[given.make ?? ""]?.(pc, given, source);
  });
}
