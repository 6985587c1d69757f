// Where the tables are. The server that serves the page says so in it, and a build can name another.

/** Undefined on a static host. */
export function serverRoot(): string | undefined {
  return document.querySelector<HTMLMetaElement>("meta[name=table-server]")?.content;
}

export function serverAddress(route: string): URL {
  return new URL(route, new URL(serverRoot() ?? "./", document.baseURI));
}
