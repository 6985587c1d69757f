// The published types lack these options.
declare module "subset-font" {
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: { targetFormat: "sfnt" | "woff2"; keepFeatures: string[]; noHinting: boolean },
  ): Promise<Buffer>;
}
