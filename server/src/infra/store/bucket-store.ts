import { AwsClient } from 'aws4fetch';
import type { Bucket } from '../config';
import type { FileStore } from './file-store';

const TIMEOUT_MS = 30_000;

export class BucketRefusal extends Error {
  constructor(
    readonly status: number,
    request: string,
  ) {
    super(`The bucket answered ${status} to ${request}`);
  }
}

/** Any S3-compatible service. The bucket stays private: the server decides who sees a file. */
export function bucketStore({ url, ...credentials }: Bucket): FileStore {
  const client = new AwsClient({ ...credentials, service: 's3', retries: 2 });

  /** Resolves to the answer's body, or to undefined for a key that the bucket lacks. */
  async function send(method: string, key: string, body?: Uint8Array): Promise<Buffer | undefined> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await client.fetch(`${url.replace(/\/$/, '')}/${key}`, {
      method,
      body,
      signal,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (response.ok) return bytes;
    if (response.status === 404 && method !== 'PUT') return undefined;
    throw new BucketRefusal(response.status, `${method} ${key}`);
  }

  return {
    async put(key, bytes) {
      await send('PUT', key, bytes);
    },
    get: (key) => send('GET', key),
    async remove(key) {
      await send('DELETE', key);
    },
  };
}
