import { BOOT_ELEMENT_ID, FONT_FAMILY, type BootData } from '@yaohang/shared/contract';
import type { Config } from '../infra';

export interface Opening {
  title: string;
  siteName: string;
  styleNonce: string;
  scripts: string[];
  preloads: string[];
}

/** Drawing this notice also has the browser load the fonts while it waits for the scripts. */
const LOADING_STYLE = `#loading {
  position: fixed; inset: 40% 0 auto; text-align: center; font: 14px ${FONT_FAMILY};
}`;

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** With `<` escaped, no text in the data can end its script element. */
const toScriptJson = (data: unknown): string => JSON.stringify(data).replaceAll('<', '\\u003c');

/** The part of a page that needs none of its data. */
export function renderOpening({ title, siteName, styleNonce, scripts, preloads }: Opening): string {
  const resources = [
    ...scripts.map((url) => `<script defer src="${escapeHtml(url)}"></script>`),
    ...preloads.map((url) => `<link rel="preload" as="script" href="${escapeHtml(url)}">`),
  ];

  return `<!doctype html>
<html lang="zh-CN">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta property="csp-nonce" content="${styleNonce}">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="/favicon.svg">
<link rel="manifest" href="/manifest.webmanifest">
${resources.join('\n')}
<style nonce="${styleNonce}">${LOADING_STYLE}</style>
</head>
<body>
<div id="root"><p id="loading"><b>${escapeHtml(siteName)}</b> 正在加载…</p></div>
<noscript>请在浏览器中启用 JavaScript 后再访问本商城。</noscript>
`;
}

/** The opening's scripts are deferred, so they run once this has come. */
export function renderEnding(images: string[], boot: BootData): string {
  const preloads = images.map(
    (url) => `<link rel="preload" as="image" fetchpriority="high" href="${escapeHtml(url)}">`,
  );
  return `${preloads.join('\n')}
<script type="application/json" id="${BOOT_ELEMENT_ID}">${toScriptJson(boot)}</script>
</body>
</html>`;
}

/** No inline script and no eval. The nonce is for style elements alone. */
export function contentSecurityPolicy(
  config: Config,
  overrideOrigins: string[],
  styleNonce: string,
): string {
  const statistics = config.statisticsScriptUrl && new URL(config.statisticsScriptUrl).origin;
  const remotes = [...config.remoteOrigins, ...overrideOrigins];
  const hotReload = overrideOrigins.map((origin) => origin.replace(/^http/, 'ws'));
  const directives = [
    ["default-src 'self'"],
    ["script-src 'self'", statistics, ...remotes],
    ["style-src 'self'", `'nonce-${styleNonce}'`, ...remotes],
    ["font-src 'self'", ...remotes],
    ["img-src 'self' data:", statistics, ...remotes],
    ["connect-src 'self'", config.apiUrl, statistics, ...remotes, ...hotReload],
    // The back office zips its xlsx exports in a worker.
    ["worker-src 'self' blob:"],
    ["object-src 'none'"],
    ["base-uri 'none'"],
    ["form-action 'self'"],
    ["frame-ancestors 'self'"],
  ];
  return directives.map((sources) => sources.filter(Boolean).join(' ')).join('; ');
}
