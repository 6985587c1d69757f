/**
 * Runs in the page. With no GPU, drawing is a quarter of a test's work, and a see-through page is laid out and pressed
 * just the same.
 */
export function setPainted(painted: boolean): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 !important; }");
  document.adoptedStyleSheets = painted ? [] : [sheet];
}
