/** What is used of the Navigation API, which older browsers lack. */
interface Navigation extends EventTarget {
  traverseTo: (key: string) => unknown;
}

interface NavigateEvent extends Event {
  navigationType: string;
  hashChange: boolean;
  destination: { key: string };
}

/**
 * Goes Back or Forward only once `mayLeave` agrees. Returns what ends that. So that no page can
 * trap its user, the browser lets a second try through unless the page was touched in between.
 */
export function holdHistory(mayLeave: () => Promise<boolean>): () => void {
  const { navigation } = window as { navigation?: Navigation };
  let agreedKey: string | undefined;

  async function goIfAgreed(key: string): Promise<void> {
    if (!(await mayLeave())) return;
    agreedKey = key;
    navigation?.traverseTo(key);
  }

  function hold(event: Event): void {
    const { navigationType, hashChange, destination } = event as NavigateEvent;
    if (navigationType !== 'traverse' || hashChange || !event.cancelable) return;
    if (destination.key === agreedKey) return;
    event.preventDefault();
    void goIfAgreed(destination.key);
  }

  navigation?.addEventListener('navigate', hold);
  return () => navigation?.removeEventListener('navigate', hold);
}
