/** Gives Node a `DOMParser`. It is slow to load and few tests reach it, so it loads on first use. */
import { createRequire } from "node:module";

let parser;

function load() {
  const { Window } = createRequire(import.meta.url)("happy-dom");
  return new Window().DOMParser;
}

if (!("DOMParser" in globalThis))
  Object.defineProperty(globalThis, "DOMParser", { configurable: true, get: () => (parser ??= load()) });
