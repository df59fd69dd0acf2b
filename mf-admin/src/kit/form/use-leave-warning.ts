import { useDialogs } from '@yaohang/shared/platform';
import { useEffect } from 'react';
import { holdHistory } from './hold-history';
import { holdLinks } from './hold-links';

export const DISCARD = {
  message: '填写的内容尚未保存，确定放弃吗？',
  confirm: '放弃',
  cancel: '继续填写',
};

/** The browser asks, in its own words. */
function holdUnload(): () => void {
  const hold = (event: Event): void => event.preventDefault();
  window.addEventListener('beforeunload', hold);
  return () => window.removeEventListener('beforeunload', hold);
}

/**
 * Asks before a link, Back, a reload or a closed tab costs what was typed. It watches the browser
 * because only a data router can block a navigation, and the shell leaves that out for its size.
 */
export function useLeaveWarning(isNeeded: boolean): void {
  const { confirm } = useDialogs();

  useEffect(() => {
    if (!isNeeded) return;
    const mayLeave = (): Promise<boolean> => confirm(DISCARD);
    const releases = [holdLinks(mayLeave), holdHistory(mayLeave), holdUnload()];
    return () => {
      for (const release of releases) release();
    };
  }, [isNeeded, confirm]);
}
