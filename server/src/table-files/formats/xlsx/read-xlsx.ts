import { posix } from 'node:path';
import { FileRefusal } from '../../file-refusal';
import type { RowBudget, Sheet } from '../../sheet';
import { damagedWorkbook, foreignArchive } from '../foreign-formats';
import { attribute } from '../markup';
import { readNumberFormats } from './number-formats';
import { readWorksheet } from './read-worksheet';
import { readSharedStrings } from './shared-strings';
import { ZipArchive } from './zip-archive';

const WORKBOOK = 'xl/workbook.xml';
/** Each costs a stream to open, however empty it is. */
const MAX_SHEETS = 1000;

interface Part {
  id?: string;
  type: string;
  path: string;
}

interface Workbook {
  tabs: { id?: string; name: string; isHidden: boolean }[];
  countsFrom1904: boolean;
}

/**
 * Reads the XML itself, because the libraries drop number formats (the zeros of `0017`, a date
 * shown as a month) and merged cells, and cannot stop at a limit.
 */
export async function readXlsx(bytes: Buffer, budget: RowBudget): Promise<Sheet[]> {
  const archive = new ZipArchive(bytes);
  if (!archive.has(WORKBOOK)) throw foreignArchive(archive.names);

  const { tabs, countsFrom1904 } = await readWorkbook(archive);
  const parts = await readParts(archive);
  const pathOf = (type: string): string =>
    parts.find((part) => part.type === type)?.path ?? `xl/${type}.xml`;
  const context = {
    strings: await readSharedStrings(archive, pathOf('sharedStrings'), budget),
    formats: await readNumberFormats(archive, pathOf('styles')),
    countsFrom1904,
  };

  const pathsById = new Map(parts.map((part) => [part.id, part.path]));
  const sheets: Sheet[] = [];
  for (const { id, name, isHidden } of tabs) {
    const path = pathsById.get(id);
    if (path === undefined) throw damagedWorkbook();
    const sheet: Sheet = { name, isHidden, rows: [] };
    await readWorksheet(archive, path, sheet, context, budget);
    sheets.push(sheet);
  }
  return sheets;
}

async function readWorkbook(archive: ZipArchive): Promise<Workbook> {
  const workbook: Workbook = { tabs: [], countsFrom1904: false };
  await archive.parseXml(WORKBOOK, {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904 } = attributes;
      if (date1904 === '1' || date1904 === 'true') workbook.countsFrom1904 = true;
      if (tag !== 'sheet') return;
      if (workbook.tabs.length === MAX_SHEETS) {
        throw new FileRefusal(`工作表超过 ${MAX_SHEETS} 个，请删除用不到的工作表后重试。`);
      }
      workbook.tabs.push({ id: attribute(attributes, 'id'), name, isHidden: state !== 'visible' });
    },
  });
  return workbook;
}

async function readParts(archive: ZipArchive): Promise<Part[]> {
  const parts: Part[] = [];
  await archive.parseXml('xl/_rels/workbook.xml.rels', {
    open(tag, { Id: id, Type: type = '', Target: target = '' }) {
      if (tag !== 'Relationship') return;
      parts.push({ id, type: posix.basename(type), path: posix.resolve('/xl', target).slice(1) });
    },
  });
  return parts;
}
