/** The sample whose `key` is in the middle. */
function medianBy(samples, key) {
  return samples.toSorted((one, other) => one[key] - other[key])[Math.floor(samples.length / 2)];
}

const median = (samples, key) => Math.round(medianBy(samples, key)[key]);

const worst = (samples, key) => Math.max(...samples.map((sample) => sample[key]));

module.exports = { median, medianBy, worst };
