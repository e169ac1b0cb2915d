import type { SettingData } from "../../data/stored";
import { quickCast, quickWorksheet, withEnoughBeliefs, worksheetToFinish } from "../../rules/setup/quick";
import { blankWorksheet, checkPlayers, worksheetFrom } from "../../rules/setup/start";
import type { Chair, SetupState } from "../../rules/setup/state";
import { chosenFactions } from "../../rules/setup/steps";
import { fillIn, headingLimit } from "../../rules/setup/worksheet";
import { Refusal } from "../../rules/refusal";
import { withGrammar } from "../../rules/grammar";
import { publishedTerms } from "../../rules/terms";
import { plainText } from "../../util/html";
import { changesBetween } from "../changes";
import type { Desk, Sender } from "../desk";
import { uuidOf } from "../world";
import { decideCasting } from "./casting";
import { isCasting, readCommand, readStart, type SetupCommand } from "./commands";
import { decideLay } from "./lay";
import type { Library, ReadySetting } from "./library";

async function quickSetup(
  source: ReadySetting,
  players: number,
  gm: Chair,
  library: Library,
): Promise<SetupState> {
  const cast = quickCast(
    source,
    source.readyPcs.map(({ _id }) => _id),
    players,
  );
  const mentions = cast.flatMap((id) => source.mentions?.[id] ?? []);
  const { beliefs } = await library.samples();
  const worksheet = quickWorksheet({ source: withEnoughBeliefs(source, beliefs), players, gm, mentions });
  // Ready PCs skip the step in which the group would circle an Agenda.
  const first = cast.length > 0 ? chosenFactions(worksheet)[0] : undefined;
  return {
    ...worksheet,
    focus: worksheet.focus || (first?.id ?? ""),
    starterTitle: source.starter?.title ?? "",
    ready: cast.map((id) => uuidOf("Actor", id)),
  };
}

async function firstWorksheet(
  { way, setting, players }: ReturnType<typeof readStart>,
  sender: Sender,
  library: Library,
): Promise<{ setup: SetupState; readySetting?: ReadySetting }> {
  checkPlayers(players);
  const gm = { user: sender.id, name: library.nameOf(sender.id) };
  const seated = [gm, ...library.connectedPlayers()];
  if (way === "custom" && !setting) return { setup: blankWorksheet(players, seated) };

  const readySetting = await library.readySetting(setting);
  if (!readySetting) throw new Refusal("Setup.Refusal.NoSuchSetting", { setting });
  if (way === "custom") {
    // The introduction becomes the worksheet's pitch, which the group can reword, if that has room for it.
    const setup = worksheetToFinish(readySetting, players, seated);
    const pitch = plainText(readySetting.introduction);
    if (pitch.length > headingLimit("pitch")) return { setup, readySetting };
    return { setup: { ...setup, pitch }, readySetting: { ...readySetting, introduction: "" } };
  }
  if (way === "published") return { setup: worksheetFrom(way, readySetting, players, seated), readySetting };
  return { setup: await quickSetup(readySetting, players, gm, library), readySetting };
}

export function setupDesk(library: Library): Desk<SetupCommand, SettingData> {
  return {
    serves: "setting",
    read: readCommand,

    async open(input, { sender, world, t }) {
      if (!sender.isGM) throw new Refusal("Table.Refusal.GMOnly");
      const start = readStart(input);
      const { setup, readySetting } = await firstWorksheet(start, sender, library);
      const present = world.setting();
      if (present) {
        const { stage, way, source } = present.system.setup;
        // A quick start that was cut off is taken up again. Nothing else may touch a table that exists.
        if (stage === "building" && way === setup.way && source === setup.source)
          return { existing: present._id };
        throw new Refusal("Setup.Refusal.TableExists", { name: present.name });
      }
      const opening = start.opening ? "introduction" : "";
      const system = {
        setup: { ...setup, opening },
        description: readySetting?.introduction ?? "",
        table: { terms: withGrammar(readySetting?.terms ?? publishedTerms(), world.language) },
      };
      const data = {
        name: readySetting?.title ?? t("Setup.Untitled"),
        type: "setting",
        img: readySetting?.img,
        system,
      };
      return { documentName: "Actor", data };
    },

    decide(setting, command, context) {
      if (command.type === "lay") return decideLay(setting, context);
      if (isCasting(command)) return decideCasting(setting, command, context, library);
      const { id: user, isGM } = context.sender;
      if (command.type === "rank" && setting.system.table.terms.off.includes(command.attribute))
        throw new Refusal("Terms.Refusal.Off");
      const before = setting.system.setup;
      const after = fillIn(before, command, { user, name: library.nameOf(user), isGM });
      return { update: changesBetween("system.setup", before, after) };
    },
  };
}
