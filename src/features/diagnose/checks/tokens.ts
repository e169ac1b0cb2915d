import { guardWrite } from "../../../foundry/sync/connection";
import { t } from "../../../foundry/i18n";
import { TAKEN_OUT } from "../../../foundry/documents/taken-out";
import { hasStatusEffect } from "../../../foundry/version";
import { actorAt } from "../../../foundry/lookup";
import { passed, expectData, expectThat } from "../check";
import { change, HIDDEN, type Mark, type Check } from "../scratch";

export const tokenChecks = {
  async tokenNames(scratch) {
    const actor = await scratch.actor();
    const name = `${actor.name} 2`;
    await change(actor, { name });
    expectData(actor.toObject(), { prototypeToken: { name } }, "Actor");
  },

  async conditions(scratch) {
    const actor = await scratch.actor();
    expectThat(hasStatusEffect(TAKEN_OUT), "CONFIG.statusEffects");
    await guardWrite(() => actor.toggleStatusEffect(TAKEN_OUT, { active: true, overlay: true }));
    expectThat(actor.statuses.has(TAKEN_OUT), "Actor#toggleStatusEffect");
  },

  async unlinkedToken(scratch) {
    const base = await scratch.actor();
    const data = (mark: Mark): Scene.CreateData => ({
      ...mark,
      ...HIDDEN,
      _id: foundry.utils.randomID(),
      navigation: false,
      tokens: [{ _id: foundry.utils.randomID(), name: mark.name, actorId: base.id, actorLink: false }],
    });
    // While no scene is active, Foundry activates any that is stored.
    const mayStore = Boolean(game.scenes.active);
    const scene = mayStore
      ? await scratch.store("Scene", (mark) => Scene.create(data(mark)))
      : new Scene.implementation(data(scratch.mark()));
    const [token] = scene.tokens;
    const actor = token?.actor;
    expectThat(actor?.uuid === `Scene.${scene.id}.Token.${token?.id}.Actor.${base.id}`, "Token.actor.uuid");
    if (!mayStore) return passed(t("Diagnose.Detail.NoScene"));
    await change(actor, { system: { weakness: "token" } });
    expectData(actorAt(actor.uuid)?.toObject(), { system: { weakness: "token" } }, "fromUuidSync");
    expectThat(foundry.utils.getProperty(base, "system.weakness") !== "token", "Token.delta");
    return undefined;
  },

  async tokenDefaults(scratch) {
    const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
    const wanted = {
      pc: { actorLink: true, disposition: FRIENDLY, sight: { enabled: true } },
      face: { actorLink: false, disposition: NEUTRAL },
    };
    for (const type of ["pc", "face"] as const) {
      const actor = await scratch.preview("Actor", (mark) => Actor.create({ ...mark, type }));
      const { prototypeToken } = actor.toObject();
      expectData(prototypeToken, wanted[type], `Actor.${type}.prototypeToken`);
      if (type !== "pc") continue;
      const bar: unknown = foundry.utils.getProperty(actor.system, prototypeToken.bar1.attribute ?? "");
      const isBar = typeof bar === "object" && bar !== null && "value" in bar && "max" in bar;
      expectThat(isBar, "Actor.pc.prototypeToken.bar1");
    }
  },

  async initiative(scratch) {
    const { id: actorId } = await scratch.actor();
    const parent = new Combat.implementation({});
    const roll = new Combatant.implementation({ actorId }, { parent }).getInitiativeRoll();
    const { total } = await roll.evaluate({ allowInteractive: false });
    expectThat(Number.isFinite(total), "Combatant#getInitiativeRoll");
  },
} satisfies Record<string, Check>;
