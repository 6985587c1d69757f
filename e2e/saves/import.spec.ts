import { gzipSync } from "node:zlib";
import { button, expect, expectSaved, openTitle, test } from "../support/index.js";
import { downloadFrom, fillSlots, fixtureText, offerFile, slotCard, storedIn, storedSave } from "../support/saves.js";

function withKeysReversed(_: string, value: unknown): unknown {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? Object.fromEntries(Object.entries(value).reverse()) : value;
}

test.describe("@desktop", () => {
  test("an export imports as the same game, however an editor resaved it", async ({ page }) => {
    await openTitle(page);
    await fillSlots(page, ["second/room"]);
    await page.evaluate(() => {
      const make = URL.createObjectURL;
      URL.createObjectURL = (blob: Blob) => ((document.title = blob.type), make(blob));
    });
    const exported = await downloadFrom(button(slotCard(page, 1), "Export"));
    await expect(page).toHaveTitle("application/json");
    const game: unknown = JSON.parse(exported);
    expect(game).toMatchObject({ ...JSON.parse(fixtureText("second/room")), version: 3 });
    expect(exported).toBe(await storedSave(page));
    const resaved = [
      exported,
      `\uFEFF${exported}`,
      `${JSON.stringify(game, null, "\t").replaceAll("\n", "\r\n")}\r\n`,
      JSON.stringify(game, withKeysReversed, 4),
    ];
    for (const [index, text] of resaved.entries()) {
      await offerFile(page, text);
      expect(await downloadFrom(button(slotCard(page, index + 2), "Export"))).toBe(exported);
    }
  });

  test("a save of the first release is exported with its party and its log", async ({ page }) => {
    await openTitle(page);
    await fillSlots(page, ["mid-fight"]);
    const game: unknown = JSON.parse(await downloadFrom(button(slotCard(page, 1), "Export")));
    const { name, party, game: played } = JSON.parse(fixtureText("mid-fight")).campaign;
    expect(game).toMatchObject({ campaign: { name, party, game: { log: played.log } } });
  });

  test("a bad file is refused with its cause, and changes nothing", async ({ page }) => {
    await openTitle(page);
    await fillSlots(page, ["study"]);
    const before = await storedIn(page);
    const good = fixtureText("mid-fight");
    const refusals: [string | Buffer, RegExp][] = [
      ["", /empty/],
      [good.slice(0, 500), /cut short/],
      ["name,level\nQuinn,1", /not JSON/],
      [JSON.stringify({ shopping: ["torches"] }), /not an Emberdeep/],
      [gzipSync(good), /not JSON text/],
      [JSON.stringify({ ...JSON.parse(good), version: 99 }), /newer/],
      [Buffer.from(good.replace('"name":"', '"name":"Zoë '), "latin1"), /Windows-1252.*save it again as UTF-8/],
      [fixtureText("second/room").replaceAll('"edition":2', '"edition":99'), /newer release.*edition 99/],
      [Buffer.from(`\uFEFF${good}`, "utf16le"), /UTF-16, save it again as UTF-8/],
      [`{\\rtf1\\ansi ${good}}`, /rich text/],
      [good.replaceAll('"quinn"', '"gandalf"'), /gandalf/],
      ["[".repeat(100_000) + "]".repeat(100_000), /limit of 64 levels/],
      [good + " ".repeat(6_000_000), /limit of 5 MB/],
      [`{"format":${"[".repeat(20_000)}${"]".repeat(20_000)}}`, /limit of 64 levels/],
      [`{"format":${"[".repeat(63)}${"]".repeat(63)}}`, /not an Emberdeep|format/],
    ];
    for (const [contents, cause] of refusals) {
      await offerFile(page, contents);
      await expect(page.getByRole("alert")).toContainText(cause);
    }
    await expectSaved(page);
    expect(await storedIn(page)).toEqual(before);
  });
});
