import type { Page } from "@playwright/test";

/** What is clipped, overlapping, too small or off the side of the page, in the top dialog or else the screen. */
export async function layoutFaults(page: Page): Promise<string[]> {
  // The board takes its shape in the frame after a change of size.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  return page.evaluate(findFaults);
}

function findFaults(): string[] {
  interface Box {
    left: number;
    top: number;
    right: number;
    bottom: number;
  }
  interface Piece {
    name: string;
    element: Element;
    isControl: boolean;
    box: Box;
  }

  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=button]";
  // The dungeon is panned, and the log keeps as many of its last lines as fit: both are cut off by design.
  const EXEMPT = "[data-testid=board], [role=log], .toast";
  const MIN_CONTROL = 44;
  const MIN_DUNGEON = 2 * MIN_CONTROL;
  const SLACK = 1.5;

  const faults = new Set<string>();
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  const scope = document.activeElement?.closest("dialog[open]") ?? dialogs.at(-1) ?? document.body;
  const named = (text: string | null) => `"${(text ?? "").trim().slice(0, 32)}"`;

  function ancestry(element: Element): Element[] {
    const parent = element.parentElement;
    return element === scope || !parent ? [element] : [element, ...ancestry(parent)];
  }

  function isShown(element: Element): boolean {
    if (element.closest(EXEMPT) || !element.checkVisibility({ visibilityProperty: true })) return false;
    return !ancestry(element).some((it) => {
      const { backfaceVisibility, clipPath } = getComputedStyle(it);
      const facesAway = backfaceVisibility === "hidden" && it.ariaHidden === "true";
      return facesAway || clipPath === "inset(50%)";
    });
  }

  const pieces: Piece[] = [];
  for (const element of scope.querySelectorAll(CONTROLS)) {
    if (!isShown(element)) continue;
    const box = element.getBoundingClientRect();
    const name = named(element.ariaLabel ?? (element.textContent || element.className));
    pieces.push({ name, element, isControl: true, box });
    if (Math.min(box.width, box.height) < MIN_CONTROL - 0.5) {
      faults.add(`${name} is only ${Math.round(box.width)}×${Math.round(box.height)}`);
    }
  }
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!element || !node.textContent?.trim() || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box has room above and below its letters.
      const box = { left, right, top: top + height * 0.2, bottom: bottom - height * 0.2 };
      pieces.push({ name: named(node.textContent), element, isControl: false, box });
    }
  }

  /** The part of a piece that is in view. Scrolling may hide the rest, but nothing else may. */
  function visiblePart({ name, element, isControl, box }: Piece): Box {
    const part = { left: box.left, top: box.top, right: box.right, bottom: box.bottom };
    const axes: { overflow: string; from: keyof Box; to: keyof Box; reachable: boolean }[] = [
      { overflow: "overflow-x", from: "left", to: "right", reachable: false },
      { overflow: "overflow-y", from: "top", to: "bottom", reachable: false },
    ];
    const frames = ancestry(element).slice(isControl ? 1 : 0);
    for (const frame of [...frames, null]) {
      const style = frame && getComputedStyle(frame);
      const edge = frame?.getBoundingClientRect() ?? { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
      for (const axis of axes) {
        const overflow = style?.getPropertyValue(axis.overflow) ?? "hidden";
        if (overflow === "visible") continue;
        axis.reachable ||= overflow === "auto" || overflow === "scroll" || style?.textOverflow === "ellipsis";
        const cut = part[axis.from] < edge[axis.from] - SLACK || part[axis.to] > edge[axis.to] + SLACK;
        const cutter = frame ? named(frame.className) : "the window";
        if (cut && !axis.reachable) faults.add(`${name} is clipped by ${cutter}`);
        part[axis.from] = Math.max(part[axis.from], edge[axis.from]);
        part[axis.to] = Math.min(part[axis.to], edge[axis.to]);
      }
    }
    return part;
  }

  // Content scrolls under a sticky bar, so only pieces that move together can be said to overlap.
  const layerOf = (element: Element) => ancestry(element).find((it) => getComputedStyle(it).position === "sticky");
  const placed = pieces.map((piece) => ({ ...piece, part: visiblePart(piece), layer: layerOf(piece.element) }));
  // A see-through button laid over a card is that card's own control, and a caption may lie on its button.
  function covers({ isControl, element }: Piece, other: Piece): boolean {
    if (!isControl) return false;
    if (element.contains(other.element)) return true;
    const isSeeThrough = !element.firstElementChild && !element.textContent;
    const isOnItsCard = isSeeThrough && Boolean(element.parentElement?.contains(other.element));
    return !other.isControl && (isOnItsCard || getComputedStyle(other.element).pointerEvents === "none");
  }
  for (const [index, a] of placed.entries()) {
    for (const b of placed.slice(index + 1)) {
      const across = Math.min(a.part.right, b.part.right) - Math.max(a.part.left, b.part.left);
      const down = Math.min(a.part.bottom, b.part.bottom) - Math.max(a.part.top, b.part.top);
      const meet = across > SLACK && down > SLACK && a.layer === b.layer && a.element !== b.element;
      if (meet && !covers(a, b) && !covers(b, a)) faults.add(`${a.name} overlaps ${b.name}`);
    }
  }

  const dungeon = scope.querySelector("[data-testid=board]")?.clientHeight ?? Infinity;
  if (dungeon < MIN_DUNGEON) faults.add(`the dungeon is only ${dungeon} px high`);
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
