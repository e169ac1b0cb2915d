import path from "node:path";
import { build } from "vite";
import { ROOT } from "./paths";

const FEATURE = /[\\/](?:features|companions[\\/]src)[\\/]([\w-]+)[\\/]/;
const OWN_LIBRARIES = /[\\/]node_modules[\\/](?:d3-|marked)/;

/**
 * One file for start-up, one for what the features share, and one for each feature. Left alone, the
 * bundler makes over a hundred, and a browser asks Foundry for only six at a time.
 */
const GROUPS = [
  { name: "core", tags: ["$initial" as const] },
  { name: "common", test: (id: string) => !FEATURE.test(id) && !OWN_LIBRARIES.test(id) },
  { name: (id: string) => FEATURE.exec(id)?.[1] ?? null },
];

/** Bundles an entry into `<name>.mjs`, its lazy `chunks/`, and `assets/<name>.css`. */
export async function bundle(entry: string, name: string, outDir: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    base: "./",
    // Sass puts a partial's folder in front of each url() in it.
    resolve: {
      alias: [{ find: /^.*(?=@fontsource\/)/, replacement: `${path.join(ROOT, "node_modules")}/` }],
    },
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      lib: {
        entry: path.resolve(ROOT, entry),
        formats: ["es"],
        fileName: () => `${name}.mjs`,
        cssFileName: name,
      },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: {
          minify: true,
          // Foundry derives hook names and saved sheet ids from class names.
          keepNames: true,
          codeSplitting: { groups: GROUPS },
          chunkFileNames: "chunks/[name]-[hash].mjs",
          assetFileNames: "assets/[name][extname]",
        },
      },
    },
  });
}
