import { API_VERSION, type FragmentProps } from '@yaohang/shared/contract';
import semver from 'semver';
import type { DescribedRelease } from '../types';

/** What a shop offers to a remote. An upgrade or a setting can change it. */
export interface Platform {
  shell: DescribedRelease;
  remoteOrigins: string[];
}

/** Whether the shell needs each fragment. It leaves out any other that it cannot load. */
const IS_NEEDED: Record<keyof FragmentProps, boolean> = {
  'mf-cart/CartPanel': true,
  'mf-zones/LuckyDraw': false,
};
const NEEDED_BY_SHELL = Object.entries(IS_NEEDED).flatMap(([id, isNeeded]) =>
  isNeeded ? [id] : [],
);

function versionFaults(needs: [string, string][], shell: DescribedRelease): string[] {
  const provided = new Map(Object.entries({ ...shell.provides, api: API_VERSION }));
  return needs.flatMap(([name, range]) => {
    const version = provided.get(name);
    if (version && semver.satisfies(version, range)) return [];
    const label = name === 'api' ? '接口版本（api）' : ` ${name}`;
    return [`需要${label} ${range}，而本商城${version ? `提供的是 ${version}` : '不提供它'}`];
  });
}

function fragmentFaults({ name, fragments }: DescribedRelease): string[] {
  const offered = fragments.map((fragment) => `${name}/${fragment}`);
  return NEEDED_BY_SHELL.filter((id) => id.startsWith(`${name}/`) && !offered.includes(id)).map(
    (id) => `缺少 shell 要挂载的片段 ${id}`,
  );
}

export function originFaults(baseUrl: string, remoteOrigins: string[]): string[] {
  if (baseUrl.startsWith('/')) return [];
  const { origin } = new URL(baseUrl);
  return remoteOrigins.includes(origin) ? [] : [`${origin} 不在服务器的设置 REMOTE_ORIGINS 之中`];
}

/** Why a shop cannot serve a release, whatever its other remotes are. */
export function fitFaults(release: DescribedRelease, { shell, remoteOrigins }: Platform): string[] {
  return [
    ...versionFaults(Object.entries(release.requires), shell),
    ...fragmentFaults(release),
    ...originFaults(release.baseUrl, remoteOrigins),
  ];
}
