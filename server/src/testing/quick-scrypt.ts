import crypto, { type BinaryLike, type ScryptOptions } from 'node:crypto';

type Done = (error: Error | null, key: Buffer) => void;

const { scrypt } = crypto;

/** The cost joins the salt, so a key still fits only the cost that it was made with. */
function quickScrypt(
  password: BinaryLike,
  salt: Buffer,
  length: number,
  { N, r, p }: ScryptOptions,
  done: Done,
): void {
  scrypt(password, `${salt.toString('hex')} ${N} ${r} ${p}`, length, { N: 16 }, done);
}

/**
 * Takes the work out of password hashes for one test file, as each costs a quarter of a second.
 * credentials/passwords.test.ts and the checks of the built product use the real function.
 */
export function useQuickScrypt(): void {
  beforeAll(() => void Object.assign(crypto, { scrypt: quickScrypt }));
  afterAll(() => void Object.assign(crypto, { scrypt }));
}
