import { checkSize, refusal } from "./pure/json";

const BYTE_ORDER_MARK = 3;

/**
 * A byte that can't be read becomes U+FFFD. Someone may also have pasted that character into their own text, but
 * then the text takes exactly the bytes that the file has.
 */
function isDamaged(text: string, file: Blob): boolean {
  if (text.includes("\0")) return true;
  return text.includes("\ufffd") && ![0, BYTE_ORDER_MARK].includes(file.size - new Blob([text]).size);
}

/** The text of a file that a user chose. Rejects with a Refusal if it is too big, or comes out damaged. */
export async function readText(file: Blob, megabytes: number): Promise<string> {
  checkSize(file.size, megabytes);
  const text = await foundry.utils.readTextFromFile(file as File);
  if (isDamaged(text, file)) throw refusal("Encoding");
  return text;
}
