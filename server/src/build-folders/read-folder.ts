import fs from 'node:fs';
import path from 'node:path';
import { BUILD_TOO_LARGE, buildMeter } from './limits';

export const DESCRIPTION_FILE = 'remote.json';

/** A build's files, by their path within it. */
export type Contents = Map<string, Buffer>;

/** Says why a folder is not a build that can be released. */
class FolderFault extends Error {}

/** Hidden files, such as `.env` and `.git`, are no part of a build and must never be served. */
function* filesUnder(root: string, prefix = ''): Generator<string> {
  for (const entry of fs.readdirSync(path.join(root, prefix), { withFileTypes: true })) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) yield* filesUnder(root, `${prefix}${entry.name}/`);
    else yield prefix + entry.name;
  }
}

function resolveWithin(root: string, file: string): string {
  const place = path.join(root, file);
  if (!fs.existsSync(place)) throw new FolderFault(`符号链接 ${file} 指向的文件不存在`);

  const target = fs.realpathSync(place);
  if (!target.startsWith(root + path.sep)) {
    throw new FolderFault(`符号链接 ${file} 指向构建文件夹之外`);
  }
  return target;
}

export function readBuildFolder(folder: string): Contents {
  const root = fs.realpathSync(folder);
  const fits = buildMeter();
  const contents: Contents = new Map();

  for (const file of filesUnder(root)) {
    const target = resolveWithin(root, file);
    const stats = fs.statSync(target);
    if (!stats.isFile()) throw new FolderFault(`${file} 不是普通文件`);
    if (!fits(stats.size)) throw new FolderFault(BUILD_TOO_LARGE);
    contents.set(file, fs.readFileSync(target));
  }
  return contents;
}
