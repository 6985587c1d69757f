// The framing of a wasm file.

export const HEADER_BYTES = 8;

/** @param {Buffer} wasm */
export function sectionsOf(wasm) {
  const reader = new Reader(wasm.subarray(HEADER_BYTES));
  const sections = [];
  while (!reader.done) sections.push({ id: reader.number(), contents: reader.sized() });
  return sections;
}

/** @type {(value: number) => Buffer} as LEB128 */
export function number(value) {
  return value < 0x80 ? Buffer.of(value) : Buffer.of(0x80 | (value & 0x7f), ...number(value >>> 7));
}

/** @type {(bytes: Buffer) => Buffer} */
export function sized(bytes) {
  return Buffer.concat([number(bytes.length), bytes]);
}

/** Reads what `number` and `sized` write. */
export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  get done() {
    return this.at === this.bytes.length;
  }

  /** @returns {number} */
  number() {
    const byte = this.bytes.readUInt8(this.at++);
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  sized() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}
