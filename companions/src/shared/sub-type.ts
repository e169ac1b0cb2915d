import type { Desk } from "../../../src/referee/desk";
import type { Stored } from "../../../src/referee/world";
import type { CardKind } from "../../../src/ui/cards/live-card";
import { choose, pick, send } from "./actions";
import { asContent, withContent, type Teller } from "./content";
import { deskFor } from "./desk";
import { templatePath } from "./id";
import type { Turns } from "./rules/table";
import { Screen, tools, type Definition, type View } from "./screen";
import { kit } from "./spark";
import { isKnown } from "./visibility";

/** A sub-type once it has loaded. */
export interface SubType {
  desk: Desk;
  card: (message: ChatMessage.Implementation) => HTMLElement;
  /** The `content` of a card with this `system`. */
  content: (system: unknown) => string;
  /** What an actor's sheet draws. */
  contents: (actor: Actor.Implementation) => View;
}

const SHARED = ["number", "options", "pick", "remove", "add", "status", "switch", "choice"].map(
  (name) => `shared/${name}`,
);

export async function loadSubType<State extends Turns>(
  type: string,
  definition: Definition<State>,
  tell: Teller,
): Promise<SubType> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const partials = [...SHARED, ...(definition.partials ?? []), definition.template];
  await loadTemplates(
    Object.fromEntries(partials.map((name) => [`companions.${name.replace("/", ".")}`, templatePath(name)])),
  );
  const template = await getTemplate(templatePath(definition.template));

  function view(document: { uuid: string; toObject(): object }): View {
    const screen = new Screen(
      { ...document.toObject(), uuid: document.uuid } as Stored<State>,
      definition.commands,
    );
    const state: Turns = screen.state;
    return { ...state, ...definition.view(screen) };
  }

  const actions = { send, pick, ...definition.actions };
  /** The cards that followed the sheets when they were last drawn. */
  const live = new WeakSet<object>();
  const cardKind: CardKind = {
    html(message) {
      const context = view(message);
      if (context.live) live.add(message);
      else live.delete(message);
      return template(context);
    },
    onInput: (_message, field) => choose(field),
    isLive: (message) => live.has(message),
    actions: Object.fromEntries(
      Object.entries(actions).map(([name, action]) => [name, (_message, button) => action(button)]),
    ),
  };

  return {
    desk: withContent(deskFor(type, definition.commands, tools()), tell),
    content: (system) => asContent(definition.lines?.(system as State) ?? []),
    card: (message) => kit.makeCard(message, cardKind),
    contents: (actor) => ({
      ...view(actor),
      name: actor.name,
      isHidden: !actor.pack && !isKnown(actor.uuid, "everyone"),
      body: `companions.${definition.template.replace("/", ".")}`,
    }),
  };
}
