import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DIST, ROOT } from "./build/paths";
import { archive, publishedManifest } from "./release/archive";

const OUT = path.join(ROOT, "release");
const PACKAGES = [
  { id: "spark-rpg", built: DIST, file: "system.json" },
  { id: "spark-companions", built: path.join(ROOT, "companions/dist"), file: "module.json" },
];

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name, GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
const release = {
  repository: server && name && `${server}/${name}`,
  tag: GITHUB_REF_TYPE === "tag" ? GITHUB_REF_NAME : undefined,
};

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
for (const { id, built, file } of PACKAGES.filter((each) => existsSync(each.built))) {
  const manifest = publishedManifest(built, file, release);
  writeFileSync(path.join(OUT, file), manifest);
  writeFileSync(path.join(OUT, `${id}.zip`), archive(built, { [file]: manifest }));
  console.log(`Packaged release/${id}.zip and release/${file}`);
}
if (!release.repository) console.log("The manifests have no addresses: the release workflow fills those in.");
