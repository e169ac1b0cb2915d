import { readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { listFiles } from "./files";
import { FOLDER_FORMAT, FORMATS, type SourceData } from "./formats";
import type { Manifest, Pack, PackType } from "./manifest";
import { stableId } from "./names";
import type { Problems, Report } from "./problems";

const FOLDER_FILE = "_folder.yaml";

/** One YAML file, read and known to have its document type's shape. */
export type Source<Type extends PackType = PackType> = {
  [Each in Type]: {
    type: Each;
    data: SourceData[Each];
    /** What links call it: its place under packs/, without ".yaml". */
    path: string;
    id: string;
    pack: Pack;
    report: Report;
  };
}[Type];

export interface Sources {
  documents: Source[];
  /** The names that `_folder.yaml` files give, by their directory under packs/. */
  folderNames: Map<string, string>;
}

/** Reads packs/<group>/<pack>/…, where "<group>-<pack>" is a pack of the manifest. */
export function readSources(root: string, manifest: Manifest, problems: Problems): Sources {
  const sources: Sources = { documents: [], folderNames: new Map() };
  for (const file of listFiles(root, "packs")) {
    const report = problems.in(file);
    const place = file.slice("packs/".length);
    const packName = place.split("/").slice(0, 2).join("-");
    const pack = manifest.packs.find(({ name }) => name === packName);

    if (!file.endsWith(".yaml")) report("", "only .yaml files belong in packs/");
    else if (!pack) report("", `system.json has no pack named "${packName}"`);
    else if (path.basename(file) === FOLDER_FILE) {
      const folder = readYaml(path.join(root, file), FOLDER_FORMAT, report);
      if (folder) sources.folderNames.set(path.posix.dirname(place), folder.name);
    } else {
      const data = readYaml(path.join(root, file), FORMATS[pack.type], report);
      if (!data) continue;
      const linkPath = place.slice(0, -".yaml".length);
      const id = data._id ?? stableId(linkPath);
      sources.documents.push({ type: pack.type, data, path: linkPath, id, pack, report } as Source);
    }
  }
  reportDuplicateIds(sources.documents);
  return sources;
}

function readYaml<Format extends v.GenericSchema>(
  file: string,
  format: Format,
  report: Report,
): v.InferOutput<Format> | undefined {
  let content: unknown;
  try {
    content = parse(readFileSync(file, "utf8"));
  } catch (error) {
    report("", `not valid YAML: ${String(error).replace(/:?\n[^]*/, "")}`);
    return undefined;
  }
  const parsed = v.safeParse(format, content);
  if (parsed.success) return parsed.output;
  for (const issue of parsed.issues) report(v.getDotPath(issue) ?? "", describe(issue));
  return undefined;
}

function describe(issue: v.BaseIssue<unknown>): string {
  if (issue.type !== "strict_object" || !issue.path) return issue.message;
  if (issue.expected === "never") return "is not a known field";
  return issue.input === undefined ? "is missing" : issue.message;
}

/** Ids must differ across packs too, since an import keeps them. */
function reportDuplicateIds(documents: Source[]): void {
  const owners = new Map<string, Source>();
  for (const source of documents) {
    const owner = owners.get(source.id);
    if (owner) source.report("_id", `"${source.id}" is also the id of packs/${owner.path}.yaml`);
    else owners.set(source.id, source);
  }
}
