// To compute an element's style, jsdom runs its selector engine on every rule of every sheet, and a
// query by role asks for the style of hundreds of elements. This turns most rules away beforehand.
// It must be loaded before jsdom, which keeps the function that it finds.
const selectors = require('jsdom/lib/jsdom/living/helpers/selectors');

const INNERMOST_BRACKETS = /\([^()]*\)|\[[^[\]]*\]/;

/** For each alternative of a selector, the tag and the class that a match must have, if any. */
function requirementsOf(selector) {
  if (/[\\|]/.test(selector)) return [{}];

  let outline = selector.replace(/"[^"]*"|'[^']*'/g, '');
  while (INNERMOST_BRACKETS.test(outline)) outline = outline.replace(INNERMOST_BRACKETS, ':');
  return outline.split(',').map((alternative) => {
    const subject = alternative
      .trim()
      .split(/[\s>+~]/)
      .at(-1);
    return {
      tag: /^[\w-]+/.exec(subject)?.[0].toLowerCase(),
      className: /\.([\w-]+)/.exec(subject)?.[1],
    };
  });
}

const requirements = new Map();

function mayMatch(element, selector) {
  if (!requirements.has(selector)) requirements.set(selector, requirementsOf(selector));
  return requirements
    .get(selector)
    .some(
      ({ tag, className }) =>
        (!tag || tag === element.localName.toLowerCase()) &&
        (!className || element.getAttributeNS(null, 'class')?.includes(className)),
    );
}

const { matchesDontThrow } = selectors;

// A rule such as @keyframes has no selector.
selectors.matchesDontThrow = (element, selector) =>
  Boolean(selector) && mayMatch(element, selector) && matchesDontThrow(element, selector);
