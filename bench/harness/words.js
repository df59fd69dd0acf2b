// What made-up drugs and makers are named from.
const words = (text) => text.split(' ');

const SALTS = ['', '', '', ...words('盐酸 硫酸 马来酸 枸橼酸 富马酸 复方 小儿')];
const SUBSTANCES = words(
  '阿莫西林 头孢克肟 头孢呋辛 阿奇霉素 罗红霉素 左氧氟沙星 甲硝唑 布洛芬 对乙酰氨基酚 双氯芬酸 ' +
    '氨溴索 氯雷他定 西替利嗪 奥美拉唑 雷贝拉唑 多潘立酮 蒙脱石 二甲双胍 格列美脲 阿卡波糖 ' +
    '氨氯地平 硝苯地平 缬沙坦 厄贝沙坦 美托洛尔 阿托伐他汀 瑞舒伐他汀 氯吡格雷 非布司他 甲钴胺 ' +
    '孟鲁司特 阿昔洛韦 奥司他韦 特比萘芬 氟康唑 塞来昔布 依折麦布 吲达帕胺 螺内酯 叶酸',
);
const HERBS = words(
  '板蓝根 金银花 连翘 黄芪 当归 丹参 三七 川贝 枇杷 藿香 柴胡 黄连 六味 地黄 银杏 ' +
    '益母 参苓 阿胶 枳壳 天麻 杜仲 桂枝 茯苓 蒲公英 穿心莲 逍遥 元胡 人参 麦冬 五味子',
);
const EFFECTS = words('清热 解毒 止咳 养血 通络 健脾 安神 活血 补肾 消食 祛风 止痛');
const FORMS = words('片 胶囊 颗粒 分散片 缓释片 肠溶胶囊 口服液 软胶囊 滴丸 咀嚼片 糖浆 丸');
const PLACES = words(
  '北京 上海 天津 重庆 河北 山西 辽宁 吉林 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 ' +
    '广西 海南 四川 贵州 云南 陕西 甘肃',
);
const TRADE_CHARACTERS = [...'康泰华仁和瑞恒安济民同德长乐天士益佰'];
const COMPANY_KINDS = words('制药有限公司 药业股份有限公司 药业集团有限公司 制药厂');
const CATEGORIES = words('感冒用药 抗感染 心脑血管 消化系统 呼吸系统 内分泌 风湿骨科 滋补养生');

const makerName = ({ pick }) =>
  [PLACES, TRADE_CHARACTERS, TRADE_CHARACTERS, COMPANY_KINDS].map(pick).join('');

module.exports = { CATEGORIES, EFFECTS, FORMS, HERBS, SALTS, SUBSTANCES, makerName, words };
