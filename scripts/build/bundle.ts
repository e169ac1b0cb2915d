import path from "node:path";
import { build } from "vite";
import { ROOT } from "./paths";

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
          // One file for all that start-up needs. Left alone, it is split into dozens.
          codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
          chunkFileNames: "chunks/[name]-[hash].mjs",
          assetFileNames: "assets/[name][extname]",
        },
      },
    },
  });
}
