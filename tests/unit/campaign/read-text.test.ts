import { beforeEach, expect, test, vi } from "vitest";
import { readText } from "../../../src/campaign/files/read-text";

// Node has no FileReader, so UTF-16 with a byte-order mark is tested in the browser.
beforeEach(() => {
  vi.stubGlobal("foundry", { utils: { readTextFromFile: (file: Blob) => file.text() } });
});

const read = (bytes: Buffer) => readText(new Blob([bytes]), 2);
const MARK = Buffer.from("\ufeff");

test.each([
  ["Windows-1252", Buffer.from('"Aldée"', "latin1"), "Encoding"],
  ["one bad byte after a mark", Buffer.concat([MARK, Buffer.from('"Aldée"', "latin1")]), "Encoding"],
  ["UTF-16 without a mark", Buffer.from('"Reeve"', "utf16le"), "Encoding"],
  ["more than the limit", Buffer.alloc(2 ** 21 + 1, " "), "TooBig"],
])("%s is refused, with the cause", async (_name, bytes, cause) => {
  await expect(read(bytes)).rejects.toMatchObject({ key: `Sharing.Refusal.${cause}` });
});

test("a replacement character that someone pasted is their text, and no damage", async () => {
  const text = '"Ald\ufffde"';
  expect(await read(Buffer.from(text))).toBe(text);
  expect(await read(Buffer.concat([MARK, Buffer.from(text)]))).toBe(text);
});
