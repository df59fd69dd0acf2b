import { MAX_COLUMNS, tooManyCells } from '../../sheet';

interface Field {
  value: string;
  /** Where the delimiter or line break after the field is. */
  end: number;
}

/**
 * Splits delimited text into records. A quote that does not properly enclose a field is ordinary
 * text: a strict parser would stop at it, and a lenient one would swallow the rows after it.
 */
export function* splitRecords(text: string, delimiter: string): Generator<string[]> {
  let position = 0;
  let widest = 0;

  while (position < text.length) {
    const record: string[] = [];
    let hasNextField = true;
    while (hasNextField) {
      const field =
        quotedField(text, position, delimiter, widest) ?? plainField(text, position, delimiter);
      if (record.length < MAX_COLUMNS) record.push(field.value);
      else if (field.value !== '') throw tooManyCells();

      hasNextField = text[field.end] === delimiter;
      position = field.end + lengthOfBreak(text, field.end);
    }
    widest = Math.max(widest, record.length);
    yield record;
  }
}

function lengthOfBreak(text: string, position: number): number {
  if (text[position] !== '\r') return 1;
  // Programs that write CRLF through a Windows text stream leave a doubled CR.
  if (text.startsWith('\r\r\n', position)) return 3;
  return text[position + 1] === '\n' ? 2 : 1;
}

function endsField(character: string | undefined, delimiter: string): boolean {
  return (
    character === delimiter || character === '\n' || character === '\r' || character === undefined
  );
}

const isPadding = (character: string | undefined, delimiter: string): boolean =>
  character !== delimiter && (character === ' ' || character === '\t');

function skipPadding(text: string, start: number, delimiter: string): number {
  let position = start;
  while (isPadding(text[position], delimiter)) position += 1;
  return position;
}

function plainField(text: string, start: number, delimiter: string): Field {
  let end = start;
  while (!endsField(text[end], delimiter)) end += 1;
  return { value: text.slice(start, end), end };
}

function quotedField(
  text: string,
  start: number,
  delimiter: string,
  rowWidth: number,
): Field | undefined {
  let opening = skipPadding(text, start, delimiter);
  // `="0017"` keeps a code as text in Excel, and may hold a delimiter like any quoted field.
  if (text[opening] === '=') opening += 1;
  if (text[opening] !== '"') return undefined;

  let closing = text.indexOf('"', opening + 1);
  while (closing >= 0 && text[closing + 1] === '"') closing = text.indexOf('"', closing + 2);
  if (closing < 0) return undefined;

  const end = skipPadding(text, closing + 1, delimiter);
  const value = text.slice(opening + 1, closing);
  if (!endsField(text[end], delimiter) || holdsRows(value, delimiter, rowWidth)) return undefined;
  return { value: value.replaceAll('""', '"'), end };
}

/**
 * Two stray quotes on different lines look like one field with a row's worth of delimiters.
 * A doubled quote shows that the field was quoted on purpose.
 */
function holdsRows(value: string, delimiter: string, rowWidth: number): boolean {
  if (rowWidth < 2 || !/[\r\n]/.test(value) || value.includes('""')) return false;
  return value.split(delimiter).length >= rowWidth;
}
