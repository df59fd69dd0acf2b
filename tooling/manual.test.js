const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.resolve(__dirname, '..');

const PAGES = [
  ...fs.readdirSync(ROOT),
  ...fs.readdirSync(path.join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

const proseOf = (file) => fs.readFileSync(file, 'utf8').replace(/^```[^]*?^```/gm, '');

/** As GitHub makes it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function anchorsIn(file) {
  const headings = proseOf(file).match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map(anchorOf);
}

function relativeLinksIn(file) {
  const prose = proseOf(file).replace(/`[^`\n]*`/g, '');
  const links = prose.match(/(?<=\]\()[^)]+/g) ?? [];
  return links.filter((link) => !/^\w+:/.test(link));
}

function resolves(link, from) {
  const [name, anchor] = link.split('#');
  const target = name ? path.resolve(path.dirname(from), name) : from;
  return fs.existsSync(target) && (!anchor || anchorsIn(target).includes(anchor));
}

test.each(PAGES)('every link in %s leads to a file and a heading', (page) => {
  const file = path.join(ROOT, page);
  expect(relativeLinksIn(file).filter((link) => !resolves(link, file))).toEqual([]);
});
