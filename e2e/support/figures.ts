// These run in the page, so each stands alone.

export interface Spot {
  what: string;
  x: number;
  y: number;
  /** The squares that a tap there may pick. An empty name is for picking nothing. */
  picks: string[];
}

/**
 * The visible middle and edges of every figure, thing and square in view, with what is drawn at each. It goes by the
 * pictures' own pixels, and never asks the browser what a tap would hit. `seed` says where along each edge.
 */
export async function spotsInView(seed: number): Promise<Spot[]> {
  const all = (selector: string, within: ParentNode = document) => [...within.querySelectorAll<HTMLElement>(selector)];
  const holds = (box: DOMRect, x: number, y: number, slack = 0) =>
    x > box.left - slack && x < box.right + slack && y > box.top - slack && y < box.bottom + slack;
  // A copy, as its own getters are slow.
  const boxOf = (element: Element) => element.getBoundingClientRect().toJSON() as DOMRect;
  const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;

  async function paintOf(part: HTMLElement): Promise<(x: number, y: number) => boolean> {
    const box = boxOf(part);
    if (part.matches("[data-hero] > .token__body")) {
      return (x, y) => Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) < box.width / 2;
    }
    if (!(part instanceof HTMLImageElement)) return (x, y) => holds(box, x, y);
    await part.decode();
    const canvas = new OffscreenCanvas(100, 100).getContext("2d")!;
    canvas.drawImage(part, 0, 0, 100, 100);
    const { data } = canvas.getImageData(0, 0, 100, 100);
    const along = (at: number, from: number) => Math.floor(((at - from) / box.width) * 100);
    return (x, y) => holds(box, x, y) && data[(along(y, box.y) * 100 + along(x, box.x)) * 4 + 3]! > 240;
  }

  const depth = (element: HTMLElement) => Number(getComputedStyle(element).zIndex) || 0;
  const frontFirst = all(".feature:not(.feature--ground), .token").reverse().sort((a, b) => depth(b) - depth(a));
  const drawings = await Promise.all(
    frontFirst.map(async (element) => {
      const parts = all("img, [data-hero] > .token__body, .plate, .condition, .twin", element);
      const paints = await Promise.all(parts.map(paintOf));
      return {
        name: element.ariaLabel?.split(",")[0] ?? "",
        square: element.dataset.square ?? "",
        isVillain: element.matches(".token--villain"),
        boxes: parts.map(boxOf),
        isPainted: (x: number, y: number) => paints.some((paint) => paint(x, y)),
      };
    }),
  );
  const drawnAt = (x: number, y: number) => drawings.find((drawing) => drawing.isPainted(x, y));
  // A gap in a picture may go to its figure or to the floor, and so may the pixel that its edge cuts.
  const near = (x: number, y: number) =>
    drawings.filter(({ boxes }) => boxes.some((box) => holds(box, x, y, 1))).map(({ square }) => square);
  // The shadow behind a monster that a villain overhangs is partly see-through.
  const shadows = all(".token--overhung[data-monster] > .token__body").map(boxOf);
  const isShaded = (x: number, y: number) => shadows.some((box) => holds(box, x, y));
  const view = boxOf(all("[data-testid=board]")[0]!);
  const spots: Spot[] = [];

  for (const drawing of drawings) {
    const box = drawing.boxes[0]!;
    const visible: [number, number][] = [];
    for (let y = Math.ceil(box.top); y < box.bottom; y += 2) {
      for (let x = Math.ceil(box.left); x < box.right; x += 2) {
        const around = [[x - 2, y], [x + 2, y], [x, y - 2], [x, y + 2]] as const;
        if (drawing.isVillain && around.some((at) => isShaded(...at))) continue;
        const isOwn = around.every((at) => holds(view, ...at) && drawing.isPainted(...at));
        if (isOwn && around.every((at) => drawnAt(...at) === drawing)) visible.push([x, y]);
      }
    }
    const [midX, midY] = [box.x + box.width / 2, box.y + box.height / 2];
    const farness: Record<string, (at: [number, number]) => number> = {
      middle: ([x, y]) => Math.hypot(x - midX, y - midY),
      top: ([, y]) => y,
      bottom: ([, y]) => -y,
      left: ([x]) => x,
      right: ([x]) => -x,
    };
    for (const [side, far] of Object.entries(visible.length > 0 ? farness : {})) {
      const [x, y] = visible.reduce((best, at) => (far(at) < far(best) ? at : best));
      spots.push({ what: `the ${side} of ${drawing.name} on ${drawing.square}`, x, y, picks: [drawing.square] });
    }
  }

  const origin = all(".dungeon__world")[0]!.getBoundingClientRect();
  const side = origin.width;
  const first = (edge: number, from: number) => Math.ceil((edge - from) / side);
  for (let row = first(view.top, origin.y); origin.y + (row + 1) * side <= view.bottom; row++) {
    for (let column = first(view.left, origin.x); origin.x + (column + 1) * side <= view.right; column++) {
      const square = `${column},${row}`;
      const own = all(`[data-square="${square}"]`).length > 0 ? square : "";
      const along = () => 0.2 + 0.6 * random();
      const places = { middle: [0.5, 0.5], top: [along(), 0.08], bottom: [along(), 0.92] };
      const sides = { left: [0.08, along()], right: [0.92, along()] };
      for (const [name, [east, south]] of Object.entries({ ...places, ...sides })) {
        const [x, y] = [Math.round(origin.x + (column + east!) * side), Math.round(origin.y + (row + south!) * side)];
        const drawn = drawnAt(x, y)?.square ?? own;
        const picks = name === "middle" ? [own] : [drawn, ...(drawnAt(x, y) && !isShaded(x, y) ? [] : near(x, y))];
        spots.push({ what: `the ${name} of square ${square}`, x, y, picks });
      }
    }
  }
  return spots;
}

/** Taps each spot, takes that back, and tells of every one that picked something else. */
export async function wrongPicks(spots: Spot[]): Promise<string[]> {
  const squareOf = (selector: string) => document.querySelector<HTMLElement>(selector)?.dataset.square;
  // Sooner than a timer or a frame.
  const drawn = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  const home = squareOf(".token--active");

  async function tap(target: Element, x: number, y: number): Promise<string> {
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: x, clientY: y }));
    await drawn();
    const hasMoved = squareOf(".token--active") !== home;
    const frame = document.querySelector<HTMLElement>(".picked-square")?.style;
    const framed = frame && `${frame.getPropertyValue("--x")},${frame.getPropertyValue("--y")}`;
    const picked = squareOf(hasMoved ? ".token--active" : ".token--aimed") ?? framed ?? "";
    if (picked) window.dispatchEvent(new KeyboardEvent("keydown", { key: hasMoved ? "u" : "Escape" }));
    await drawn();
    return picked;
  }

  // A move and its undo are slow, so each square's button is pressed only for the first spot that lands on it.
  const moves = new Map<string | undefined, string>();
  const faults: string[] = [];
  for (const { what, x, y, picks } of spots) {
    const target = document.elementFromPoint(x, y)!;
    // A marker at the rim is drawn over the square.
    if (target.closest(".landmark")) continue;
    const move = target.closest<HTMLElement>(".reach")?.dataset.square;
    const picked = moves.get(move) ?? (await tap(target, x, y));
    if (move) moves.set(move, picked);
    if (!picks.includes(picked)) faults.push(`${what} picked ${picked || "nothing"}`);
  }
  return faults;
}
