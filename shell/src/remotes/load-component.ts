import type { Release } from '@yaohang/shared/contract';
import type { ComponentType } from 'react';
import { countView, reportFault, watchScripts } from '../faults';
import { importExposed, isRunning } from './federation';

export type RemoteComponent = ComponentType<object>;

const DEADLINE_MS = 15_000;

class DeadlineError extends Error {}

/** Only successes are kept, and only as long as their release is in use. */
const loaded = new WeakMap<Release, Map<string, RemoteComponent>>();

export const loadedComponent = (release: Release, module: string): RemoteComponent | undefined =>
  loaded.get(release)?.get(module);

async function importComponent(release: Release, module: string): Promise<RemoteComponent> {
  const name = `${release.name}/${module}`;
  let timer: number | undefined;
  const deadline = new Promise<never>((_, reject) => {
    const error = new DeadlineError(`${name} did not load in ${DEADLINE_MS / 1000} s`);
    timer = window.setTimeout(() => reject(error), DEADLINE_MS);
  });

  const exposed = await importExposed(release, module, deadline).finally(() => clearTimeout(timer));
  const component = (exposed as { default?: RemoteComponent } | null)?.default;
  if (!component) throw new Error(`${name} has no default export`);
  return component;
}

async function load(release: Release, module: string): Promise<void> {
  countView(release);
  watchScripts(release);
  try {
    const component = await importComponent(release, module);
    loaded.set(release, new Map(loaded.get(release)).set(module, component));
  } catch (error) {
    // A load that a retry has overtaken was cancelled, which is no fault of its release.
    if (isRunning(release)) {
      reportFault(release, error instanceof DeadlineError ? 'timeout' : 'load', error);
    }
    throw error;
  }
}

/** A load that began before there was a mount to ask for it. */
let ahead: { release: Release; module: string; loading: Promise<void> } | undefined;

/** Starts on a module before its mount exists. Never rejects: a failure is the mount's to show. */
export function loadAhead(release: Release, module: string): Promise<void> {
  ahead = { release, module, loading: load(release, module) };
  return ahead.loading.catch(() => undefined);
}

export function loadComponent(release: Release, module: string): Promise<void> {
  const begun = ahead?.release === release && ahead.module === module ? ahead.loading : undefined;
  if (begun) ahead = undefined;
  return begun ?? load(release, module);
}
