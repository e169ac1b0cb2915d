import { isField } from "./fields";
import { copyAttributes, morph, PURPOSE, STATEFUL } from "./morph";

/**
 * Does what `morph` does, but only to the parts that differ, which is several times quicker when a
 * number or a line has changed. `to` is left as it is.
 */
export function patch(from: HTMLElement, to: HTMLElement): void {
  if (!patchAlone(from, to)) morphCopy(from, to);
}

/** Says whether it could be done without regard to the nodes around. */
function patchAlone(from: Node, to: Node): boolean {
  if (from.isEqualNode(to)) return true;
  if (from.nodeName !== to.nodeName) return false;
  if (from.nodeValue !== null) {
    from.nodeValue = to.nodeValue;
    return true;
  }
  const [old, fresh] = [from, to] as [HTMLElement, HTMLElement];
  if (PURPOSE.some((name) => old.getAttribute(name) !== fresh.getAttribute(name))) return false;
  if (!isField(old) && old.tagName !== "DETAILS" && patchChildren(old, fresh)) {
    copyAttributes(old, fresh);
    return true;
  }
  // What holds something of the user's may have moved elsewhere, though never out of its row.
  const isStateful = [old, fresh].some((it) => it.matches(STATEFUL) || it.querySelector(STATEFUL));
  if (isStateful && !old.hasAttribute("data-key")) return false;
  morphCopy(old, fresh);
  return true;
}

function patchChildren(from: Node, to: Node): boolean {
  if (from.childNodes.length !== to.childNodes.length) return false;
  for (let old = from.firstChild, fresh = to.firstChild; old && fresh;) {
    if (!patchAlone(old, fresh)) return false;
    [old, fresh] = [old.nextSibling, fresh.nextSibling];
  }
  return true;
}

function morphCopy(from: HTMLElement, to: HTMLElement): void {
  morph(from, from.ownerDocument.importNode(to, true));
}
