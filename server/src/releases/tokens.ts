import { randomBytes } from 'node:crypto';
import { CODES } from '@yaohang/shared/contract';
import { audit, changesBetween, type ActorContext, type Subject } from '../audit';
import { bearerTokenOf, isSameSecret, notFound, Refusal, transact } from '../infra';
import type { CallerContext, Deployer, Exchange } from '../infra';
import { sha256 } from './versions';

interface TokenFields {
  label: string;
  remote: string;
}

const LABELS = { label: '用途', remote: '限定模块' };

const subjectOf = (id: number, name: string): Subject => ({ kind: '发布令牌', id, name });

/** Whoever holds the request's bearer token. With publishing off, no token counts. */
export async function findDeployer(
  { db, now, services }: CallerContext,
  { request }: Exchange,
): Promise<Deployer | undefined> {
  const { deployToken } = services.config;
  const token = bearerTokenOf(request);
  if (!deployToken || !token) return undefined;
  if (isSameSecret(token, deployToken)) return { name: 'DEPLOY_TOKEN', remote: undefined };

  const limited = await db
    .updateTable('deploy_tokens')
    .set({ last_used_at: now })
    .where('token_hash', '=', sha256(token))
    .returning(['label', 'remote'])
    .executeTakeFirst();
  return limited && { name: `令牌：${limited.label}`, remote: limited.remote };
}

export const mayRelease = ({ remote }: Deployer, name: string): boolean =>
  remote === undefined || remote === name;

export function checkMayRelease(deployer: Deployer, name: string): void {
  if (mayRelease(deployer, name)) return;
  throw new Refusal(CODES.forbidden, `该令牌只能操作 ${deployer.remote ?? ''}，不能操作 ${name}。`);
}

export function createToken(
  context: ActorContext,
  fields: TokenFields,
): Promise<{ id: number; token: string }> {
  const token = `yh_${randomBytes(32).toString('base64url')}`;
  return transact(context, async (creating) => {
    const { id } = await creating.db
      .insertInto('deploy_tokens')
      .values({ ...fields, token_hash: sha256(token), created_at: creating.now })
      .returning('id')
      .executeTakeFirstOrThrow();
    const changes = changesBetween<TokenFields>(LABELS, undefined, fields);
    await audit(creating, { action: '新增', subject: subjectOf(id, fields.label), changes });
    return { id, token };
  });
}

export function revokeToken(context: ActorContext, id: number): Promise<void> {
  return transact(context, async (revoking) => {
    const fields = await revoking.db
      .deleteFrom('deploy_tokens')
      .where('id', '=', id)
      .returning(['label', 'remote'])
      .executeTakeFirst();
    if (!fields) throw notFound('令牌不存在，或已被吊销');
    const changes = changesBetween<TokenFields>(LABELS, fields, undefined);
    await audit(revoking, { action: '吊销', subject: subjectOf(id, fields.label), changes });
  });
}
