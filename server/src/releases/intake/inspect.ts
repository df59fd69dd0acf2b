import { Script } from 'node:vm';
import type { RemoteDescription } from '@yaohang/shared/contract';
import semver from 'semver';
import type * as z from 'zod';
import { DESCRIPTION_FILE, type Contents } from '../../build-folders';
import { refuseIfAny, summarise, unpublishable } from '../checks/refuse';
import type { Build } from '../types';
import { descriptionSchema } from './description';
import { filesNamedBy, manifestSchema, singletonRanges, type Manifest } from './manifest';

export const MANIFEST_FILE = 'mf-manifest.json';
const ENTRY_FILE = 'remoteEntry.js';
const MOST_JSON_BYTES = 1024 * 1024;

/** What a build says about itself. */
interface Papers {
  description: RemoteDescription;
  manifest: Manifest;
  /** Every file that the build must hold. */
  named: string[];
}

function parseJson(file: string, bytes: Buffer | undefined): unknown {
  if (!bytes) throw unpublishable(`缺少文件 ${file}`);
  if (bytes.length > MOST_JSON_BYTES) throw unpublishable(`${file} 超过 1 MB`);
  try {
    return JSON.parse(String(bytes));
  } catch {
    throw unpublishable(`${file} 不是有效的 JSON`);
  }
}

function readJson<Data>(contents: Contents, file: string, schema: z.ZodType<Data>): Data {
  const { data, error } = schema.safeParse(parseJson(file, contents.get(file)));
  if (!error) return data;
  const faults = error.issues.map(
    ({ path, message }) => `${file} 的 ${path.join('.') || '内容'} 有误（${message}）`,
  );
  throw unpublishable(summarise(faults));
}

/** A path must mean the same file in a folder and in a URL, so `%`, `?` and the like are out. */
function pathFaults(files: Iterable<string>): string[] {
  return [...files].flatMap((file) => {
    const segments = file.split(/[/\\]/);
    const leaves = segments.includes('..') || segments[0] === '' || file.includes(':');
    if (leaves) return [`路径 ${file} 超出了构建文件夹`];
    const isPlain = !/[\\%?#\p{Cc}\p{Cs}]|\/\/|(^|\/)\./u.test(file);
    return isPlain ? [] : [`路径 ${JSON.stringify(file)} 含有不能用于网址的写法`];
  });
}

export function readPapers(contents: Contents): Papers {
  const description = readJson(contents, DESCRIPTION_FILE, descriptionSchema);
  const manifest = readJson(contents, MANIFEST_FILE, manifestSchema);
  const named = new Set([
    ENTRY_FILE,
    ...description.contents,
    ...Object.values(description.files).flat(),
    ...filesNamedBy(manifest),
  ]);
  refuseIfAny(pathFaults(new Set([...named, ...contents.keys()])));
  return { description, manifest, named: [...named] };
}

function moduleFaults({ description, manifest }: Papers): string[] {
  const { name, routes, fragments, files } = description;
  if (manifest.name !== name.replaceAll('-', '_')) {
    return [`${DESCRIPTION_FILE} 中的名称是 ${name}，而 ${MANIFEST_FILE} 中是 ${manifest.name}`];
  }
  const exposed = manifest.exposes.map((module) => module.name);
  return [...routes.flatMap((route) => route.page ?? []), ...fragments]
    .filter((module) => !exposed.includes(module) || !Object.hasOwn(files, module))
    .map((module) => `构建中缺少页面或片段 ${module}`);
}

/** Compiles the script without running it. */
function isWhole(script: Buffer): boolean {
  try {
    new Script(String(script));
    return script.length > 0;
  } catch {
    return false;
  }
}

/** A copy that was cut short leaves a file that is there, but that no browser can run. */
function scriptFaults({ description }: Papers, contents: Contents): string[] {
  const scripts = new Set([ENTRY_FILE, ...Object.values(description.files).flat()]);
  return [...contents]
    .filter(([file, bytes]) => scripts.has(file) && !isWhole(bytes))
    .map(([file]) => `文件 ${file} 为空或不完整，请重新构建`);
}

/** The range of the versions that are in both. */
function intersect(one: string, other: string): string {
  if (semver.subset(one, other)) return one;
  if (semver.subset(other, one)) return other;
  const [ones, others] = [one.split('||'), other.split('||')];
  return ones.flatMap((a) => others.map((b) => `${a.trim()} ${b.trim()}`)).join(' || ');
}

/** Where the two files disagree, a shop must satisfy both, now and after every upgrade. */
function requirementsOf({ description, manifest }: Papers): Record<string, string> {
  const ranges = new Map(Object.entries(description.requires));
  for (const [name, range] of singletonRanges(manifest)) {
    const described = ranges.get(name) ?? range;
    if (!semver.intersects(described, range)) {
      throw unpublishable(
        `${DESCRIPTION_FILE} 需要 ${name} ${described}，而 ${MANIFEST_FILE} 需要 ${range}，没有版本能同时满足`,
      );
    }
    ranges.set(name, intersect(described, range));
  }
  return Object.fromEntries(ranges);
}

/** Checks all that can be told from a build alone. */
export function inspectBuild(contents: Contents): Build {
  const papers = readPapers(contents);
  const missing = papers.named.filter((file) => !contents.has(file));
  refuseIfAny([
    ...missing.map((file) => `缺少文件 ${file}`),
    ...scriptFaults(papers, contents),
    ...moduleFaults(papers),
  ]);
  return { description: { ...papers.description, requires: requirementsOf(papers) }, contents };
}
