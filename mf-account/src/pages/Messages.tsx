import { paths } from '@yaohang/shared/contract';
import { useSession } from '@yaohang/shared/platform';
import { Button, ButtonLink, EmptyState, Panel, usePageNumber } from '@yaohang/shared/ui';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { FRESH, useMarkRead, useMessages } from '../api';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';
import { MessageItem } from '../messages/MessageItem';

const NO_MESSAGES = (
  <EmptyState title="还没有消息" hint="订单有进展时会在这里通知您。" icon={<Bell />}>
    <ButtonLink to={paths.orders}>查看我的订单</ButtonLink>
  </EmptyState>
);

export default function Messages(): ReactNode {
  const query = useMessages({ page: usePageNumber() }, FRESH);
  const { user } = useSession({ fresh: true });
  const [markRead, { isLoading }] = useMarkRead();
  // The count covers other pages, and the list may have answered after it.
  const hasUnread = Boolean(user?.message_count) || query.data?.list.some((each) => !each.is_read);

  const markAll = hasUnread && (
    <Button disabled={isLoading} aria-busy={isLoading} onClick={() => void markRead()}>
      全部标为已读
    </Button>
  );

  return (
    <MemberPage section="messages" actions={markAll}>
      <Panel>
        <PagedList query={query} empty={NO_MESSAGES}>
          {(list) => (
            <ul>
              {list.map((message) => (
                <MessageItem key={message.id} message={message} />
              ))}
            </ul>
          )}
        </PagedList>
      </Panel>
    </MemberPage>
  );
}
