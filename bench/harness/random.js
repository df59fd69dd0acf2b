/** The same numbers for the same seed. */
function randomSource(seed) {
  let state = seed;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const below = (limit) => Math.floor(next() * limit);
  const pick = (items) => items[below(items.length)];
  const digits = (length) => String(below(10 ** length)).padStart(length, '0');
  return { below, pick, digits };
}

module.exports = { randomSource };
