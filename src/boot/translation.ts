// Keeps the game alive under a browser's "Translate this page".
//
// Leptos holds on to the text nodes that it made, and a translator swaps them for nodes of its own. So each goes back
// into the page, emptied, beside its translation. As soon as the game changes or removes one, the translations in
// that element are dropped and the game's own text shows again, for the translator to take up afresh.

interface Translated {
  /** The game's nodes, and the text that each held. */
  originals: Map<Text, string>;
  translations: Set<Node>;
}

const translated = new WeakMap<Node, Translated>();

/** A translator wraps its text in `<font>`, or swaps one node for another in one step. The game does neither. */
function translationsIn({ target, addedNodes, removedNodes }: MutationRecord): Node[] {
  const entry = translated.get(target);
  const [removed] = removedNodes;
  const isText = removed instanceof Text || (removed && entry?.translations.has(removed));
  const isSwap = isText && removedNodes.length === 1 && addedNodes.length === 1;
  return [...addedNodes].filter((node) => (isSwap || node.nodeName === "FONT") && !entry?.originals.has(node as Text));
}

function keepOriginals(record: MutationRecord): void {
  const { target: parent, nextSibling } = record;
  const entry = translated.get(parent) ?? { originals: new Map<Text, string>(), translations: new Set<Node>() };
  translated.set(parent, entry);
  for (const node of translationsIn(record)) entry.translations.add(node);
  for (const text of record.removedNodes) {
    if (!(text instanceof Text) || text.parentNode || entry.translations.has(text)) continue;
    if (!entry.originals.has(text)) entry.originals.set(text, text.data);
    text.data = "";
    parent.insertBefore(text, nextSibling?.parentNode === parent ? nextSibling : null);
  }
}

function dropStaleTranslations({ type, target, removedNodes }: MutationRecord): void {
  const isRewrite = type === "characterData";
  const parent = isRewrite ? target.parentNode : target;
  const entry = parent && translated.get(parent);
  if (!entry) return;
  const { originals, translations } = entry;
  const isOurs = (node: Node) => originals.has(node as Text) || translations.has(node);
  // A rewritten node keeps its new text, even if that is empty.
  if (!(isRewrite ? originals.delete(target as Text) : [...removedNodes].some(isOurs))) return;
  translated.delete(parent);
  for (const node of translations) node.parentNode?.removeChild(node);
  for (const [text, data] of originals) text.data ||= data;
}

export function surviveTranslation(): void {
  const observer = new MutationObserver((records) => {
    const translating = new Set(records.filter((it) => translationsIn(it).length > 0).map((it) => it.target));
    // The latest first, so that each node's old neighbour is back in place before it.
    for (const record of records.reverse()) {
      if (translating.has(record.target)) keepOriginals(record);
      else dropStaleTranslations(record);
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
