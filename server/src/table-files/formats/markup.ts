import { Parser } from 'htmlparser2';
import { FileRefusal } from '../file-refusal';

export type Attributes = Partial<Record<string, string>>;

/** Tag names come without their namespace prefix, which differs between writers. */
export interface MarkupHandler {
  open?: (tag: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (tag: string) => void;
}

/** The parser's work per tag grows with the depth. Only pages, which leave tags open, go deep. */
const MAX_DEPTH = { xml: 64, html: 1000 };

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

export function markupParser(kind: 'xml' | 'html', handler: MarkupHandler): Parser {
  let depth = 0;
  return new Parser(
    {
      onopentag(name, attributes) {
        depth += 1;
        if (depth > MAX_DEPTH[kind]) {
          throw new FileRefusal('文件的结构异常，请用 Excel 或 WPS 打开，另存为 xlsx 后重试。');
        }
        handler.open?.(withoutPrefix(name), attributes);
      },
      ontext(text) {
        handler.text?.(text);
      },
      onclosetag(name) {
        depth -= 1;
        handler.close?.(withoutPrefix(name));
      },
    },
    { xmlMode: kind === 'xml' },
  );
}

/** Finds an attribute whatever its namespace prefix. */
export function attribute(attributes: Attributes, name: string): string | undefined {
  for (const key in attributes) {
    if (withoutPrefix(key) === name) return attributes[key];
  }
  return undefined;
}

/** Reads an attribute that counts rows or columns. */
export function countIn(text: string | undefined, fallback: number): number {
  const count = Number.parseInt(text ?? '', 10);
  return count > 0 ? count : fallback;
}
