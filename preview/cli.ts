import { fail, readFlags, serve } from "./command";

try {
  await serve(readFlags(process.argv.slice(2), ".preview/world"));
} catch (error) {
  fail(error);
}
