/**
 * To make room for a new element, morphdom moves those that come after it. Moving a field ends the word that
 * an input method is composing in it. So what comes before the field that is being typed in is lined up first.
 */
import { keysIn } from "../morph";

type Keys = Map<Node, string>;

function nodesBefore(node: Node): ChildNode[] {
  const siblings = [...(node.parentNode?.childNodes ?? [])];
  return siblings.slice(0, siblings.indexOf(node as ChildNode));
}

/** Gives `old` the same kinds of siblings before it as `fresh` has. What they hold is left to the morph. */
function lineUp(old: Element, fresh: Element, keys: Keys): void {
  const spare = nodesBefore(old);
  const wanted = nodesBefore(fresh).map((model) => {
    const at = spare.findIndex(
      (node) => node.nodeName === model.nodeName && keys.get(node) === keys.get(model),
    );
    return (at < 0 ? undefined : spare.splice(at, 1)[0]) ?? (model.cloneNode() as ChildNode);
  });
  for (const node of spare) node.remove();
  let next: ChildNode = old;
  for (const node of wanted.reverse()) {
    if (node.nextSibling !== next) next.before(node);
    next = node;
  }
}

/** Call before morphing `from` into `to`. */
export function makeRoom(from: HTMLElement, to: HTMLElement): void {
  const field = from.ownerDocument.activeElement;
  if (!field || !from.contains(field) || !field.matches(":is(input, textarea):read-write")) return;
  const [oldKeys, freshKeys] = [keysIn(from), keysIn(to)];
  const keys = new Map([...oldKeys, ...freshKeys]);
  let old: Element | null = field;
  let fresh = [...freshKeys].find(([, key]) => key === oldKeys.get(field))?.[0] as Element | null | undefined;
  while (old && fresh && old !== from && fresh !== to) {
    lineUp(old, fresh, keys);
    [old, fresh] = [old.parentElement, fresh.parentElement];
  }
}
