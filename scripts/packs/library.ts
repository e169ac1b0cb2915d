import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "./files";
import type { Manifest, PackType } from "./manifest";
import type { Models } from "./models";
import { slug, stableId } from "./names";
import type { Source } from "./sources";

/** The id of a journal's page, from its name. */
export const pageId = (journalId: string, name: string): string => stableId(`${journalId}#${slug(name)}`);

const groupOf = (source: Source): string => source.path.slice(0, source.path.indexOf("/"));

/** Everything that one source may refer to: the other documents, the images and the data models. */
export class Library {
  readonly #byPath: Map<string, Source>;
  readonly #images: Set<string>;

  constructor(
    private readonly root: string,
    readonly manifest: Manifest,
    readonly models: Models,
    documents: Source[],
  ) {
    this.#byPath = new Map(documents.map((source) => [source.path, source]));
    // A list, not a look on the disk, so that a wrong letter case fails on every operating system.
    this.#images = new Set(listFiles(root, "assets"));
  }

  /** The document at a path: in the same setting as `from`, or else from the top of packs/. */
  find(from: Source, field: string, path: string): Source | undefined {
    const found = this.#byPath.get(`${groupOf(from)}/${path}`) ?? this.#byPath.get(path);
    if (!found) from.report(field, `broken link: there is no document "${path}"`);
    return found;
  }

  /** As `find`, for a field that needs one type of Actor or Item. */
  findOfType(from: Source, field: string, path: string, type: string): Source<"Actor" | "Item"> | undefined {
    const found = this.find(from, field, path);
    if (!found) return undefined;
    if ((found.type === "Actor" || found.type === "Item") && found.data.type === type) return found;
    from.report(field, `"${path}" is not a ${type}`);
    return undefined;
  }

  /** The documents of one type, in the setting that a document belongs to. */
  beside<Type extends PackType>(member: Source, type: Type): Source<Type>[] {
    const all = [...this.#byPath.values()];
    return all.filter(
      (source) => source.type === type && groupOf(source) === groupOf(member),
    ) as Source<Type>[];
  }

  settingOf(member: Source): Source<"Actor"> | undefined {
    return this.beside(member, "Actor").find(({ data }) => data.type === "setting");
  }

  uuid(source: Source): string {
    return `Compendium.${this.manifest.id}.${source.pack.name}.${source.type}.${source.id}`;
  }

  /** The journal and the name of the page that "path#page" stands for. */
  page(from: Source, field: string, target: string): { journal: Source; name: string } | undefined {
    const [path = "", page = ""] = target.split("#");
    const journal = this.find(from, field, path);
    if (!journal) return undefined;
    const pages = journal.type === "JournalEntry" ? journal.data.pages : [];
    const found = pages.find(({ name }) => slug(name) === slug(page));
    if (!found) from.report(field, `broken link: "${path}" has no page "${page}"`);
    return found && { journal, name: found.name };
  }

  /** The UUID for a link's target, which is a path, or a journal's path and "#page". */
  link(from: Source, field: string, target: string): string | undefined {
    if (!target.includes("#")) {
      const found = this.find(from, field, target);
      return found && this.uuid(found);
    }
    const page = this.page(from, field, target);
    return page && `${this.uuid(page.journal)}.JournalEntryPage.${pageId(page.journal.id, page.name)}`;
  }

  /** The text of a file of assets/, or blank if there is none. */
  imageText(file: string): string {
    return this.#images.has(file) ? readFileSync(join(this.root, file), "utf8") : "";
  }

  /** The address that Foundry serves a file of assets/ at. */
  image(from: Source, field: string, file: string): string {
    if (!this.#images.has(file)) from.report(field, `missing image: "${file}" is not a file under assets/`);
    return `systems/${this.manifest.id}/${file}`;
  }
}
