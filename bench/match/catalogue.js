// Made-up goods with a real catalogue's skew: a few drugs have hundreds of makers, and most have few.
const { randomSource } = require('../harness/random');

const words = (text) => text.split(' ');

const COMMON_DRUGS = words(
  '阿莫西林 布洛芬 对乙酰氨基酚 板蓝根 阿奇霉素 头孢氨苄 六味地黄 甲硝唑 罗红霉素 诺氟沙星 ' +
    '盐酸二甲双胍 奥美拉唑 硝苯地平 复方丹参 藿香正气 盐酸左氧氟沙星 头孢克肟 牛黄解毒 卡托普利 ' +
    '苯磺酸氨氯地平 氯雷他定 盐酸氨溴索 银黄 辛伐他汀 阿昔洛韦 多潘立酮 益母草 缬沙坦 氟康唑 逍遥',
);
const SYLLABLES = [...'阿贝达非格卡拉雷利洛美莫奈诺帕普瑞沙司特替托伊依佐'];
const STEMS = words('西林 沙星 霉素 地平 沙坦 他汀 拉唑 洛尔 普利 康唑 替丁 洛韦 列汀 司琼');
const SALTS = ['', '', '', ...words('盐酸 硫酸 马来酸 富马酸')];
const REMEDY_HERBS = words('银翘 芩连 参芪 归芍 丹七 杞菊 柴葛 桑菊 香砂 藤黄 芎菊 苓桂 枳实 杏苏');
const EFFECTS = words('清热 解毒 止咳 养血 通络 健脾 安神 活血 补肾 消食 祛风 止痛 明目 利咽');
const HERBS = words('黄芪 当归 党参 白术 茯苓 甘草 川芎 白芍 陈皮 柴胡 桔梗 麦冬 山药 丹参 连翘');
const FORMS = [
  ['片', '片'],
  ['胶囊', '粒'],
  ['颗粒', '袋'],
  ['分散片', '片'],
  ['缓释片', '片'],
  ['肠溶胶囊', '粒'],
];
const PLACES = words(
  '北京 上海 天津 重庆 河北 山西 辽宁 吉林 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 ' +
    '广西 海南 四川 贵州 云南 陕西 甘肃',
);
const TRADE_CHARACTERS = [
  ...'康泰仁瑞恒济德乐益佰迪欣润邦宏盛汇源宝丰隆信诚悦凯博奥圣鑫维联嘉祥锦鼎扬启朗峰',
];
const COMPANY_KINDS = words('制药有限公司 药业股份有限公司 药业集团有限公司 制药厂');
const MAKER_COUNT = 4000;
/** The commonest drug has this many goods, and the others fewer by their rank. */
const MOST_GOODS = 1500;
const SKEW = 0.6;

function distinct(count, make) {
  const made = new Map();
  while (made.size < count) {
    const item = make();
    made.set(item.key, item);
  }
  return [...made.values()];
}

function makerOf({ pick }) {
  const shortName = pick(PLACES) + pick(TRADE_CHARACTERS) + pick(TRADE_CHARACTERS);
  return { key: shortName, shortName, name: shortName + pick(COMPANY_KINDS) };
}

function rareDrug({ below, pick }) {
  if (below(3) === 0) return pick(REMEDY_HERBS) + pick(EFFECTS) + pick(EFFECTS);
  return pick(SALTS) + pick(SYLLABLES) + pick(SYLLABLES) + pick(STEMS);
}

function medicine({ below, pick, digits }, drug) {
  // The first forms are the usual ones.
  const [form, piece] = FORMS[below(1 + below(FORMS.length))];
  const milligrams = pick([5, 10, 25, 50, 100, 125, 250, 500]);
  const pieces = pick([6, 10, 12, 14, 20, 24, 28, 36, 48, 100]);
  return {
    name: drug + form,
    size: { milligrams, pieces, piece },
    specification: `${milligrams < 100 ? `${milligrams}mg` : `${milligrams / 1000}g`}*${pieces}${piece}/盒`,
    unit: '盒',
    approval: `国药准字H20${digits(6)}`,
    scope: '化学药',
  };
}

function herb({ pick }, name) {
  const specification = `${pick(words('统 选 一等'))} ${pick([250, 500, 1000])}g/袋`;
  return { name, specification, unit: '袋', approval: '', scope: '中药饮片' };
}

/** `count` goods, no two of them alike, and the same on every run. */
function catalogue(count) {
  const random = randomSource(1);
  const makers = distinct(MAKER_COUNT, () => makerOf(random));
  const names = [...COMMON_DRUGS, ...HERBS];
  const known = new Set();
  const goods = [];

  for (let rank = 1; goods.length < count; rank++) {
    const name = names[rank - 1] ?? rareDrug(random);
    if (known.has(name)) continue;
    known.add(name);
    const make = HERBS.includes(name) ? herb : medicine;
    const ofName = distinct(Math.ceil(MOST_GOODS / rank ** SKEW), () => {
      const one = { ...make(random, name), maker: random.pick(makers) };
      return { ...one, key: [one.name, one.specification, one.maker.name].join() };
    });
    goods.push(...ofName);
  }
  return goods.slice(0, count).map((one, index) => ({ ...one, code: `G${index + 1}` }));
}

function goodsFile(goods) {
  const expiry = `${new Date().getFullYear() + 3}-06-30`;
  const lines = goods.map(({ code, name, specification, maker, unit, approval, scope }) => {
    const described = [code, name, specification, maker.name, unit, approval, scope];
    return [...described, '12.50', 1000, 'L1', expiry, 5].join(',');
  });
  const header =
    '商品编码,商品名称,规格,生产厂家,单位,批准文号,经营范围,价格,库存,批号,有效期至,中包装';
  return [header, ...lines].join('\r\n');
}

module.exports = { catalogue, goodsFile };
