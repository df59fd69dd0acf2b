import { isUtf8 } from 'node:buffer';

const SAMPLE_BYTES = 65_536;
const SEPARATORS = new Set(Buffer.from('\t\r\n,;|<>'));
const LINE_FEED = 0x0a;
const LAST_ASCII = 0x7f;
/** More than any table may have. What follows is decoded as one, only to be refused. */
const MAX_LINES = 300_000;
const CHINESE_WORD = /[\u4e00-\u9fff]{2}/;

const utf8 = new TextDecoder('utf-8');
const gb18030 = new TextDecoder('gb18030');

/** Bytes that fit no character become U+FFFD, for which the cell readers refuse their cell. */
export function decodeText(bytes: Buffer): string {
  return decode(bytes).replace(/^\uFEFF+/, '');
}

function decode(bytes: Buffer): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const utf16 = utf16Order(sample);
  if (utf16) return new TextDecoder(utf16).decode(bytes);

  // Content comes before a declared charset, which often outlives a conversion of the file.
  if (isUtf8(bytes)) return utf8.decode(bytes);
  if (/charset\s*=\s*["']?big5/i.test(sample.toString('latin1'))) {
    return new TextDecoder('big5').decode(bytes);
  }
  return hasUtf8Line(bytes) ? decodeByLine(bytes) : gb18030.decode(bytes);
}

/** With no byte-order mark, UTF-16 shows in the zero byte beside each separator. */
function utf16Order(sample: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const mark = sample.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';

  let separators = 0;
  let littleEndian = 0;
  let bigEndian = 0;
  sample.forEach((byte, index) => {
    if (!SEPARATORS.has(byte)) return;
    separators += 1;
    if (index % 2 === 0 && sample[index + 1] === 0) littleEndian += 1;
    if (index % 2 === 1 && sample[index - 1] === 0) bigEndian += 1;
  });
  if (Math.max(littleEndian, bigEndian) <= separators / 2) return undefined;
  return littleEndian > bigEndian ? 'utf-16le' : 'utf-16be';
}

/** Lines of plain ASCII read the same in either encoding, so they go with the next line. */
function* linesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0, count = 1; start < bytes.length; count += 1) {
    let pastAscii = start;
    while ((bytes[pastAscii] ?? Infinity) <= LAST_ASCII) pastAscii += 1;
    const lineFeed = count < MAX_LINES ? bytes.indexOf(LINE_FEED, pastAscii) : -1;
    const end = lineFeed < 0 ? bytes.length : lineFeed + 1;
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** A short GB18030 line can be valid UTF-8 by chance, but it then spells no Chinese word. */
const isUtf8Chinese = (line: Buffer): boolean =>
  isUtf8(line) && CHINESE_WORD.test(line.toString('utf8'));

function hasUtf8Line(bytes: Buffer): boolean {
  for (const line of linesOf(bytes)) {
    if (isUtf8Chinese(line)) return true;
  }
  return false;
}

/** For UTF-8 that is damaged in places, or was joined to another system's GB18030 export. */
function decodeByLine(bytes: Buffer): string {
  const lines: string[] = [];
  for (const line of linesOf(bytes)) {
    const asUtf8 = line.toString('utf8');
    const damaged = asUtf8.split('\uFFFD').length - 1;
    const chinese = asUtf8.match(/[\u4e00-\u9fff]/g)?.length ?? 0;
    lines.push(chinese > damaged ? asUtf8 : gb18030.decode(line));
  }
  return lines.join('');
}
