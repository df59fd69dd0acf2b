import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';

export const RETRY_AFTER_SECONDS = 5;

const STYLE =
  'body{max-width:30em;margin:20vh auto;padding:0 1em;font:16px/1.7 system-ui,sans-serif;text-align:center}';
const POLICY = `default-src 'none'; style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`;

/** It stands alone, since the shell's files and the shop's name are found through the database. */
const HTML = `<!doctype html>
<html lang="zh-CN">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="${RETRY_AFTER_SECONDS}">
<title>商城暂时无法访问</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>商城暂时无法访问</h1>
<p>数据库暂时不可用。已提交成功的订单和付款不受影响。</p>
<p>本页每 ${RETRY_AFTER_SECONDS} 秒自动重试，也可以<a href="">立即重试</a>。</p>
</main>
</body>
</html>
`;

export function sendUnavailablePage(reply: FastifyReply): FastifyReply {
  return reply
    .type('text/html; charset=utf-8')
    .header('content-security-policy', POLICY)
    .send(HTML);
}
