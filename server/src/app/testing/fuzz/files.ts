import { zipSync } from 'fflate';
import { sampleBuild } from '../../../testing';
import { AWKWARD_DAYS, AWKWARD_NUMBERS, AWKWARD_SUMS } from '../../../testing/fuzzing';
import { AWKWARD_TEXTS, damageBytes, type Dice } from '../../../testing/fuzzing';
import { picture, TAX_NUMBER } from '../holdings';
import { isObject, type Operation } from './operations';
import type { SentFile } from './wire';

const AWKWARD = [...AWKWARD_TEXTS, ...AWKWARD_NUMBERS, ...AWKWARD_SUMS, ...AWKWARD_DAYS];

/** A row of each kind of table, as `title=cell`. */
const ROWS = {
  goods: `商品编码=F1 商品名称=阿莫西林胶囊 规格=0.25g*24粒 生产厂家=安和制药 单位=盒 批准文号=国药准字H20003263
    经营范围=化学药 价格=9.90 库存=10 批号=B1 有效期至=2029-06-30 中包装=1 分类=抗感染 条码=6901234567892`,
  customers: `客户编码=K1 单位名称=济民大药房 单位类型=药店 统一社会信用代码=${TAX_NUMBER} 联系人=王芳
    联系电话=13700000000 收货地址=四川省成都市武侯区示例路1号 许可证号=川1 许可证有效期至=2029-06-30 期初余额=1.00`,
  purchases: '编码=T2 品名=维生素C片 规格=0.1g*100片 厂家=安和制药 数量=10 单位=盒',
};

/** A table with one sound row, and others in which one cell is awkward. */
export function bentTable(dice: Dice, kind: keyof typeof ROWS): string {
  const columns = ROWS[kind].split(/\s+/).map((column) => column.split('='));
  const sound = columns.map(([, cell]) => cell);
  const rows = Array.from({ length: 6 }, (_, index) => {
    const row = sound.with(0, sound[0] + String(dice.between(0, 1) * index));
    const odd = dice.pick(AWKWARD);
    const column = dice.between(0, row.length - 1);
    return row.with(column, dice.pick([odd, odd, row[column] + odd, odd.repeat(30)]));
  });
  const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
  const lines = [columns.map(([title]) => title), sound, ...rows];
  return lines.map((cells) => cells.map(quoted).join('\t')).join('\n');
}

function bentJson(dice: Dice, value: unknown): unknown {
  const keys = isObject(value) || Array.isArray(value) ? Object.keys(value) : [];
  if (keys.length === 0 || dice.oneIn(8)) return dice.pick([null, {}, [], ...AWKWARD_TEXTS]);
  const key = dice.pick(keys);
  return Object.assign(value, { [key]: bentJson(dice, value[key]) });
}

function bentBuild(dice: Dice): Uint8Array {
  const routes = [{ paths: ['/fuzz/:id?'], page: 'Page', title: '页面', prefetch: ['/api/video'] }];
  const { contents } = sampleBuild('mf-fuzz', routes);
  const paper = dice.pick(['remote.json', 'mf-manifest.json']);
  const bent = bentJson(dice, JSON.parse(String(contents.get(paper))));
  if (dice.oneIn(4)) contents.set(`a${dice.pick(AWKWARD_TEXTS)}`, Buffer.from('a'));
  else contents.set(paper, Buffer.from(JSON.stringify(bent)));
  return zipSync(Object.fromEntries(contents));
}

async function contentFor(dice: Dice, { pattern }: Operation): Promise<Uint8Array> {
  if (pattern.includes('releases')) return bentBuild(dice);
  if (pattern.includes('customer')) return Buffer.from(bentTable(dice, 'customers'));
  if (pattern.includes('cart')) return Buffer.from(bentTable(dice, 'purchases'));
  if (pattern.includes('import')) return Buffer.from(bentTable(dice, 'goods'));
  if (pattern.includes('video')) return Buffer.from('\0\0\0\x18ftypisom\0\0\0\0isommp41');
  return dice.oneIn(3) ? Buffer.from('%PDF-1.7') : picture();
}

/** Usually one file of the kind that the call takes, but it may be damaged, missing or doubled. */
export async function filesFor(dice: Dice, operation: Operation): Promise<SentFile[]> {
  const content = await contentFor(dice, operation);
  const file = {
    name: `a${dice.pick(AWKWARD_TEXTS).repeat(dice.pick([1, 150]))}.csv`,
    bytes: dice.oneIn(3) ? damageBytes(dice, content) : content,
  };
  return dice.oneIn(8) ? dice.pick([[], [file, file]]) : [file];
}
