import { SYSTEM_ID, SYSTEM_PATH } from "../../../data/id";
import { t } from "../../../foundry/i18n";
import { scenePicture } from "../../../foundry/version";
import { sum } from "../../../util/values";
import { passed, expectData, expectThat, Failure } from "../check";
import type { Check } from "../scratch";

/** The parts of system.json that name files. Foundry's own copy has had its paths rewritten. */
interface Manifest {
  version: string;
  esmodules: string[];
  styles: { src: string }[];
  languages: { path: string }[];
  background?: string;
  media?: { thumbnail?: string }[];
}

async function served(address: string, file: string): Promise<Response> {
  const response = await fetch(address, { cache: "no-cache" });
  // A server may answer with its own page for a file that it hasn't got.
  if (response.ok && !response.headers.get("content-type")?.includes("html")) return response;
  throw new Failure(t("Diagnose.Detail.NotServed", { file, status: response.status }));
}

const systemFile = (file: string): Promise<Response> =>
  served(foundry.utils.getRoute(`${SYSTEM_PATH}/${file}`), file);

export const installationChecks = {
  async files() {
    const manifest = (await (await systemFile("system.json")).json()) as Manifest;
    expectThat(manifest.version === game.system.version, "game.system.version");
    const own = [
      ...manifest.esmodules,
      ...manifest.styles.map(({ src }) => src),
      ...manifest.languages.map(({ path }) => path),
      "assets/chime.wav",
    ];
    // Pictures are stored with relative paths, which have to work under a route prefix too.
    const pictures = [
      `${SYSTEM_PATH}/assets/portraits/pc.svg`,
      manifest.background,
      ...(manifest.media ?? []).map(({ thumbnail }) => thumbnail),
    ].flatMap((path) => (path?.startsWith(SYSTEM_PATH) ? path : []));
    await Promise.all([...own.map(systemFile), ...pictures.map((path) => served(path, path))]);
    return passed(t("Diagnose.Detail.Files", { count: own.length + pictures.length }));
  },

  async packs() {
    const counts = (await (await systemFile("pack-counts.json")).json()) as Record<string, number>;
    const open = async ([name, wanted]: [string, number]): Promise<void> => {
      const found = (await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments())?.length ?? 0;
      if (found < wanted) throw new Failure(t("Diagnose.Detail.PackShort", { name, found, wanted }));
    };
    await Promise.all(Object.entries(counts).map(open));
    const entries = sum(Object.values(counts));
    return passed(t("Diagnose.Detail.Packs", { count: Object.keys(counts).length, entries }));
  },

  /** Each is looked at as a quick start would bring it into the world. */
  async scenes() {
    const packs = game.packs.filter(
      ({ metadata }) => metadata.packageName === SYSTEM_ID && metadata.type === "Scene",
    );
    const documents: unknown[] = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const scenes = documents.filter((document) => document instanceof Scene);
    expectThat(scenes.length > 0, "CompendiumCollection#getDocuments");
    const look = async (scene: Scene.Implementation): Promise<void> => {
      const picture = scenePicture(game.scenes.fromCompendium(scene));
      if (!picture) throw new Failure(t("Diagnose.Detail.NoPicture", { name: scene.name }));
      await served(picture, picture);
    };
    await Promise.all(scenes.map(look));
  },

  async importing() {
    const pack = game.packs.get(`${SYSTEM_ID}.general-items`);
    const [entry] = (await pack?.getDocuments()) ?? [];
    expectThat(entry instanceof Item, "CompendiumCollection#getDocuments");
    const wanted = { _id: entry.id, _stats: { compendiumSource: entry.uuid } };
    expectData(game.items.fromCompendium(entry, { keepId: true }), wanted, "fromCompendium");
    const flagged = game.packs.some(({ metadata }) => SYSTEM_ID in metadata.flags);
    expectThat(flagged, "CompendiumCollection#metadata.flags");
  },
} satisfies Record<string, Check>;
