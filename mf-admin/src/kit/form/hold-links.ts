/** The link clicked, if following it would put another page in this tab. */
function linkAway(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href]');
  if (!link || link.target === '_blank' || link.hasAttribute('download')) return undefined;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return undefined;
  return link.pathname === location.pathname ? undefined : link;
}

/** Follows a link to another page only once `mayLeave` agrees. Returns what ends that. */
export function holdLinks(mayLeave: () => Promise<boolean>): () => void {
  let isAgreed = false;

  async function followIfAgreed(link: HTMLAnchorElement): Promise<void> {
    if (!(await mayLeave())) return;
    isAgreed = true;
    link.click();
    isAgreed = false;
  }

  function hold(event: MouseEvent): void {
    const link = linkAway(event);
    if (!link || isAgreed) return;
    event.preventDefault();
    void followIfAgreed(link);
  }

  document.addEventListener('click', hold, true);
  return () => document.removeEventListener('click', hold, true);
}
