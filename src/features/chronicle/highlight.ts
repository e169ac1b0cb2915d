import { spansOf } from "../../util/text";

const NAME = "spark-found";

/** Marks the words of a search in what is shown, without touching the markup. An older browser marks nothing. */
export function highlight(root: Element | null, words: string[]): void {
  if (!("highlights" in CSS)) return;
  const marks = new Highlight();
  const texts = root && words.length > 0 ? document.createTreeWalker(root, NodeFilter.SHOW_TEXT) : undefined;
  for (let node = texts?.nextNode(); node; node = texts?.nextNode()) {
    if (node.parentElement?.closest("button, [role=status]")) continue;
    for (const [startOffset, endOffset] of spansOf(node.textContent ?? "", words)) {
      marks.add(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
    }
  }
  CSS.highlights.set(NAME, marks);
}
