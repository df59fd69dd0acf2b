// A pharmacy's list for the catalogue, with no codes, so that every row is matched by its text.
const { randomSource } = require('../harness/random');

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

function respellSize({ pick }, { milligrams, pieces, piece }) {
  const strength = pick([`${milligrams}mg`, `${milligrams / 1000}g`, `${milligrams}.000mg`]);
  const pack = pieces + pick(piece === '袋' ? [piece] : [piece, 's']);
  return strength + pick(['*', '×', 'x']) + pack + pick(['', '/盒']);
}

/** `answer` is the goods' code, or undefined for the one row in ten that names no goods of ours. */
function rowFor(random, { code, name, size, specification, maker }) {
  const isOtherStrength = size !== undefined && random.below(10) === 0;
  const wantedSize = isOtherStrength ? { ...size, milligrams: size.milligrams * 3 } : size;
  const written = wantedSize ? respellSize(random, wantedSize) : specification;
  const cells = [
    name,
    random.below(5) === 0 ? fullWidth(written) : written,
    random.pick([maker.name, maker.shortName]),
    1 + random.below(50),
  ];
  return { cells, answer: isOtherStrength ? undefined : code };
}

/** Goods are drawn evenly, so the drugs that have most goods come up most often. */
function shortageList(goods, rowCount, seed) {
  const random = randomSource(seed);
  const rows = Array.from({ length: rowCount }, () => rowFor(random, random.pick(goods)));
  const lines = rows.map(({ cells }) => cells.join(','));
  return {
    text: ['品名,规格,厂家,要货数量', ...lines].join('\r\n'),
    answers: rows.map(({ answer }) => answer),
  };
}

module.exports = { shortageList };
