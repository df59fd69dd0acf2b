import { strFromU8, unzipSync } from 'fflate';
import { readListFile } from '../purchase-list-file';
import { AWKWARD_NUMBERS, AWKWARD_TEXTS, damageBytes, Dice, FUZZ } from '../testing/fuzzing';
import { FileRefusal } from './file-refusal';
import { decodeText } from './formats/text/decode-text';
import { linesOf, read, refusalOf, textCell, workbookOf, zipOf } from './testing/tables';

const ROW = `<row>${textCell('01')}${textCell('甲')}</row>`;
const HTML_HEADER = '<table><tr><td>商品编码<td>商品名称<td>数量';

function partsOf(workbook: Buffer): Record<string, string> {
  const parts = Object.entries(unzipSync(workbook));
  return Object.fromEntries(parts.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

describe('a mutated file is read or refused with a reason', () => {
  const TEXTS = {
    csv: 'sep=,\r\n商品编码,商品名称,数量\r\n="01","甲,""乙""",1\r\n02,丙,"1,200.5"\r\n合计,,3\r\n',
    lines: '1. 阿莫西林胶囊 0.25g*24粒 石药 10盒\n2、维生素C片(100片) x 5\n',
    html: `${HTML_HEADER}<tr><td rowspan="2" x:num="1">1E+3<td colspan="1">甲<td>1<tr><td>乙</table>`,
    xml: `<?xml version="1.0"?><Workbook><Worksheet ss:Name="甲"><Table><Row><Cell><Data>商品编码</Data>
      </Cell><Cell><Data>商品名称</Data></Cell></Row><Row ss:Index="3"><Cell ss:MergeDown="1">
      <Data ss:Type="Number">1</Data></Cell><Cell ss:Index="2" ss:MergeAcross="1"><Data>甲</Data></Cell>
      </Row></Table></Worksheet></Workbook>`,
  };
  const PARTS = partsOf(
    workbookOf(`<row r="2"><c r="A2" s="1"><v>45106</v></c><c r="B2" t="s"><v>0</v></c>
      <c t="d"><v>2027-06-30</v></c></row>${ROW}<mergeCell ref="A2:A3"/>`),
  );
  const dice = new Dice();

  /** Replaces, drops or repeats a few of the text's numbers, words, tags and marks. */
  function mutate(text: string): string {
    const tokens = text.match(/<\/?[\w:]+>|\d+|[a-z]+|[^]/gi)!;
    const numbers = [...tokens.keys()].filter((index) => /^\d/.test(tokens[index]));
    for (let left = dice.between(1, 3); left > 0; left--) {
      const isNumber = numbers.length > 0 && dice.oneIn(2);
      const index = isNumber ? dice.pick(numbers) : dice.between(0, tokens.length - 1);
      const others = [dice.pick(AWKWARD_TEXTS), dice.pick(tokens), '', tokens[index].repeat(50)];
      tokens[index] = dice.pick(isNumber ? AWKWARD_NUMBERS : others);
    }
    return tokens.join('');
  }

  function mutateWorkbook(): Buffer {
    const part = dice.oneIn(2) ? 'xl/a.xml' : dice.pick(Object.keys(PARTS));
    return zipOf({ ...PARTS, [part]: mutate(PARTS[part]) });
  }

  const mutateText = (text: string) => () =>
    Buffer.from(mutate(text), dice.oneIn(6) ? 'utf16le' : 'utf8');

  it.each([
    ['xlsx', mutateWorkbook],
    ...Object.entries(TEXTS).map(([format, text]) => [format, mutateText(text)] as const),
  ])(
    'in %s',
    async (_format, nextFile) => {
      let accepted = 0;
      for (let run = 0; run < 60 * FUZZ.depth; run++) {
        const file = dice.oneIn(4) ? damageBytes(dice, nextFile()) : nextFile();
        for (const reader of [read, readListFile]) {
          const outcome = await reader(file).catch((error: unknown) => error);
          if (outcome instanceof FileRefusal) expect(outcome.message).toMatch(/\p{Script=Han}/u);
          else if (!(outcome instanceof Error)) accepted += 1;
          else throw new Error(`Failed on ${file.toString('base64')}`, { cause: outcome });
        }
      }
      expect(accepted).toBeGreaterThan(20 * FUZZ.depth);
    },
    60_000 * FUZZ.depth,
  );
});

// Each of these is small, and would take minutes or all the memory if it were read naively.
describe('a file made to be costly', () => {
  const LONG = '长 '.repeat(100_000);
  const sharing = (text: string) =>
    zipOf({
      ...partsOf(workbookOf(`<row>${'<c t="s"><v>0</v></c>'.repeat(1000)}</row>`.repeat(10))),
      'xl/sharedStrings.xml': `<sst><si><t>${text}</t></si></sst>`,
    });
  const manySheets = () =>
    zipOf({ ...partsOf(workbookOf('')), 'xl/workbook.xml': '<sheet id="a"/>'.repeat(100_000) });

  it.each([
    ['one long text in every cell', () => sharing(LONG), /文字过多/],
    ['one long blank in every cell', () => sharing(' '.repeat(200_000)), /文字过多/],
    [
      'a long text merged down the sheet',
      () => `${HTML_HEADER}<tr><td>1<td rowspan=9999>${LONG}${'<tr><td>1'.repeat(9000)}`,
      /文字过多/,
    ],
    ['one sheet under many names', manySheets, /工作表超过 1000 个/],
    ['deep XML', () => workbookOf('<a>'.repeat(100)), /结构异常/],
    [
      'a far column',
      () => workbookOf('<row><c r="ZZZZZZZZ2"><v>1</v></c></row>'),
      /列或单元格过多/,
    ],
    ['spaces as delimiters', () => `sep= \n${' '.repeat(500_000)}甲`, /列或单元格过多/],
    ['quotes as delimiters', () => `sep="\n${'"'.repeat(500_000)}甲`, /没有找到/],
    ['nothing but line ends', () => '\n'.repeat(20_000_000), /空行过多/],
  ])(
    'is refused for %s',
    async (_what, file, reason) => expect(await refusalOf(file())).toMatch(reason),
    60_000,
  );

  it('is read for what it holds, whatever size it declares', async () => {
    const far = `<dimension ref="A1:XFD1048576"/>${ROW.replace('<row>', '<row r="999999999">')}`;
    const file = workbookOf(`${far}<mergeCell ref="A999999999:XFD99999999999"/>`);
    expect(await linesOf(file)).toEqual(['第 999999999 行 01|甲|']);
  });

  it('is decoded in bulk between lines of two encodings', () => {
    const blanks = ',\n'.repeat(2_000_000);
    const joined = Buffer.concat([Buffer.from(`中文\n${blanks}`), Buffer.from('b0a2c4aa', 'hex')]);
    expect(decodeText(joined).replace(blanks, '')).toBe('中文\n阿莫');
  });
});
