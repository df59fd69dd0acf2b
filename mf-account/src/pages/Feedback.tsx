import { FEEDBACK_KIND_LABELS, type Feedback as Given } from '@yaohang/shared/contract';
import { useSession } from '@yaohang/shared/platform';
import { EmptyState, formatTime, Muted, PhotoLinks, space } from '@yaohang/shared/ui';
import { usePageNumber } from '@yaohang/shared/ui';
import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FRESH } from '../api';
import { useFeedback } from '../enquiries/api';
import { FeedbackForm } from '../enquiries/FeedbackForm';
import { Reply, ReplyBadge, TypedText } from '../enquiries/Reply';
import { Heading, Inline, RuledList, StackedPanel } from '../layout/blocks';
import { MemberPage } from '../layout/MemberPage';
import { PagedList } from '../layout/PagedList';

const NO_FEEDBACK = (
  <EmptyState
    title="还没有提交过反馈"
    hint="提交后，可在这里查看商城的回复。"
    icon={<MessageSquareText />}
  />
);

function FeedbackItem({ feedback }: { feedback: Given }): ReactNode {
  return (
    <Item>
      <Inline>
        <strong>{FEEDBACK_KIND_LABELS[feedback.kind]}</strong>
        <ReplyBadge status={feedback.status} />
        <Muted>{formatTime(feedback.created_at)}</Muted>
      </Inline>
      <TypedText>{feedback.content}</TypedText>
      {feedback.photos.length > 0 && <PhotoLinks urls={feedback.photos} />}
      <Reply to={feedback} />
    </Item>
  );
}

export default function Feedback(): ReactNode {
  const { user } = useSession();
  const query = useFeedback({ page: usePageNumber() }, FRESH);

  return (
    <MemberPage section="feedback">
      <StackedPanel>
        <FeedbackForm usualContact={user?.phone ?? ''} />
      </StackedPanel>
      <StackedPanel>
        <Heading>我的反馈</Heading>
        <PagedList query={query} empty={NO_FEEDBACK}>
          {(list) => (
            <RuledList>
              {list.map((feedback) => (
                <FeedbackItem key={feedback.id} feedback={feedback} />
              ))}
            </RuledList>
          )}
        </PagedList>
      </StackedPanel>
    </MemberPage>
  );
}

const Item = styled.li`
  display: grid;
  gap: ${space.sm};
`;
