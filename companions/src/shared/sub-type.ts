import type { Desk } from "../../../src/referee/desk";
import type { Stored } from "../../../src/referee/world";
import type { CardKind } from "../../../src/ui/cards/live-card";
import { choose, pick, send } from "./actions";
import { asContent, withContent, type ContentOf } from "./content";
import { deskFor } from "./desk";
import type { Turns } from "./rules/table";
import { Screen, tools, type Definition, type View } from "./screen";
import { kit, templatePath } from "./spark";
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

const partialName = (template: string): string => `companions.${template.replace("/", ".")}`;

/** Foundry keeps a template by its path, so one that several sub-types share is fetched once. */
async function loadPartial(name: string): Promise<Handlebars.TemplateDelegate> {
  const template = await foundry.applications.handlebars.getTemplate(templatePath(name));
  Handlebars.registerPartial(partialName(name), template);
  return template;
}

export async function loadSubType<State extends Turns>(
  type: string,
  definition: Definition<State>,
  contentOf: ContentOf,
): Promise<SubType> {
  const [template] = await Promise.all([
    loadPartial(definition.template),
    ...[...SHARED, ...(definition.partials ?? [])].map(loadPartial),
  ]);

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
    desk: withContent(deskFor(type, definition.commands, tools()), contentOf),
    content: (system) => asContent(definition.lines?.(system as State) ?? []),
    card: (message) => kit.makeCard(message, cardKind),
    contents: (actor) => ({
      ...view(actor),
      name: actor.name,
      isHidden: !actor.pack && !isKnown(actor.uuid, "everyone"),
      body: partialName(definition.template),
    }),
  };
}
