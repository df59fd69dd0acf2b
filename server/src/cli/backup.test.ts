import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { readConfig } from '../infra';
import { backupCommand, restoreCommand } from './backup';

const FOLDER = fs.mkdtempSync(path.join(os.tmpdir(), 'yaohang-backup-'));
const at = (name) => path.join(FOLDER, name);
beforeAll(() => fs.writeFileSync(at('earlier'), 'earlier'));
afterAll(() => fs.rmSync(FOLDER, { recursive: true }));

test.each([
  ['restore', 'absent', '不存在', restoreCommand],
  ['restore', '.', '不是文件', restoreCommand],
  ['restore', 'earlier', '不是 yaohang backup', restoreCommand],
  ['backup', 'absent/shop', '文件夹不存在', backupCommand],
  ['backup', '.', '请给出备份的文件名', backupCommand],
  ['backup', 'shop', 'DATA_DIR', backupCommand],
])('%s %s says %s, and creates no database', async (_, name, cause, command) => {
  await expect(command(readConfig({ DATA_DIR: at('data') }), at(name))).rejects.toThrow(cause);
  expect(fs.existsSync(at('data'))).toBe(false);
});

test('an embedded database that a server holds is not backed up', async () => {
  fs.mkdirSync(at('held/pglite'), { recursive: true });
  const lock = fs.openSync(at('held/lock'), 'a+');
  tryLock(lock);

  const backingUp = backupCommand(readConfig({ DATA_DIR: at('held') }), at('earlier'));
  await expect(backingUp).rejects.toThrow('正被另一个 yaohang 进程使用');
  fs.closeSync(lock);
  expect(fs.readFileSync(at('earlier'), 'utf8')).toBe('earlier');
});
