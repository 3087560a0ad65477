// A browser's translator swaps text nodes for <font> elements. React still holds the text nodes: it throws when it
// removes one or inserts before one, and its updates to them are never seen. So a text node is put back whenever
// React touches it, and the translator then translates it afresh.

const standInOf = new WeakMap<Node, Element>();
/** The translator may join neighbouring texts into one element. */
const textsOf = new WeakMap<Element, Text[]>();

const isFont = (node: Node): node is Element => node.nodeName === 'FONT';

function putBack(text: Node): void {
  const standIn = standInOf.get(text);
  standIn?.replaceWith(...(textsOf.get(standIn) ?? []));
}

function noteSwaps(records: MutationRecord[], observer: MutationObserver): void {
  const fonts = new Set<Node | null>(records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont)));
  for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    if (type === 'characterData' && !target.isConnected) putBack(target);
    const nearby = [...addedNodes, previousSibling, nextSibling].filter((node): node is Element =>
      fonts.has(node),
    );
    const standIn = nearby.find((font) => !textsOf.has(font)) ?? nearby[0];
    for (const text of removedNodes) {
      if (!standIn || !(text instanceof Text)) continue;
      standInOf.set(text, standIn);
      textsOf.set(standIn, [...(textsOf.get(standIn) ?? []), text]);
      observer.observe(text, { characterData: true });
    }
  }
}

export function allowPageTranslation(root: Element): void {
  const observer = new MutationObserver(noteSwaps);
  observer.observe(root, { childList: true, subtree: true });

  /** The child of `parent` that is `node` or holds it. Translators also move links and names to suit the grammar. */
  function childFor(parent: Node, node: Node): Node | null {
    if (node.parentNode === parent) return node;
    noteSwaps(observer.takeRecords(), observer);
    putBack(node);
    return [...parent.childNodes].find((child) => child.contains(node)) ?? null;
  }

  // eslint-disable-next-line @typescript-eslint/unbound-method -- each is called below on its own node
  const { insertBefore, removeChild } = Node.prototype;
  Node.prototype.insertBefore = function <T extends Node>(this: Node, node: T, before: Node | null): T {
    insertBefore.call(this, node, before && childFor(this, before));
    return node;
  };
  Node.prototype.removeChild = function <T extends Node>(this: Node, node: T): T {
    if (childFor(this, node)) removeChild.call(node.parentNode, node);
    return node;
  };
}
