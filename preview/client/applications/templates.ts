/** `foundry.applications.handlebars`, and the core's helpers that the system uses. */
import Handlebars from "handlebars";
import { isEmpty, type Data } from "../../shared/objects";
import { notImitated } from "../data/conduct";
import { i18n } from "../game/i18n";

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const response = await fetch(path);
  if (!response.ok || path.startsWith("/")) throw new Error(`There is no template at "${path}".`);
  const template = Handlebars.compile(await response.text(), { preventIndent: true });
  Handlebars.registerPartial(path, template);
  return template;
}

export function getTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const template = templates.get(path) ?? fetchTemplate(path);
  templates.set(path, template);
  return template;
}

/** Loads partials. Each is named by its path, or by its key. */
export function loadTemplates(
  paths: string[] | Record<string, string>,
): Promise<Handlebars.TemplateDelegate[]> {
  const loading = Object.entries(paths).map(async ([name, path]) => {
    const template = await getTemplate(path);
    if (!Array.isArray(paths)) Handlebars.registerPartial(name, template);
    return template;
  });
  return Promise.all(loading);
}

export async function renderTemplate(path: string, data: Data): Promise<string> {
  return (await getTemplate(path))(data, {
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
  });
}

/** Handlebars adds its options as the last argument. */
const given = (args: unknown[]): unknown[] => args.slice(0, -1);

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: { hash: Data }) =>
    isEmpty(hash) ? i18n.localize(String(key)) : i18n.format(String(key), hash),
  concat: (...args: unknown[]) => new Handlebars.SafeString(given(args).join("")),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => given(args).every(Boolean),
  or: (...args: unknown[]) => given(args).some(Boolean),
});

// A helper hides a value of the same name, so the core's other helpers must be here too.
const OTHERS = `colorPicker editor filePicker formField formGroup formInput gte lt lte numberFormat numberInput
  object radioBoxes rangePicker select selectOptions timeSince`;
for (const name of OTHERS.split(/\s+/))
  Handlebars.registerHelper(name, () => notImitated(`the helper ${name}`));
