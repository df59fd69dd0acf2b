import type { Review } from '@yaohang/shared/contract';
import { ButtonLink, Callout } from '@yaohang/shared/ui';
import { useState, type ReactNode } from 'react';
import { buyerAddress } from '../buyers/addresses';
import { REASON } from '../buyers/fields';
import { DataTable, flagOptions, FormButton, optionsOf, Section } from '../kit';
import { useCan, type Filter } from '../kit';
import { ApproveButton } from './ApproveButton';
import { BulkApproveButton } from './BulkApproveButton';
import { COLUMNS, STAGES } from './review-columns';

const FILTERS: Filter[] = [
  { name: 'stage', label: '审核类型', options: optionsOf(STAGES) },
  { name: 'has_papers', label: '证照', options: flagOptions('有待审证照', '尚未上传') },
];

function Verdicts({ review }: { review: Review }): ReactNode {
  const isFirst = review.status === 'pending';
  return (
    <>
      <ApproveButton
        place="row"
        buyer={review}
        waiting={review.waiting}
        address={isFirst ? review.address : undefined}
      >
        审核通过
      </ApproveButton>
      {isFirst && (
        <FormButton
          place="row"
          title={`驳回 ${review.company}`}
          call="POST /api/admin/buyers/:id/reject"
          fields={[REASON]}
          values={review}
          submitLabel="确认驳回"
        >
          驳回
        </FormButton>
      )}
    </>
  );
}

export default function ReviewQueue(): ReactNode {
  const mayDecide = useCan()('buyers.approve');
  const [refusals, setRefusals] = useState<string[]>([]);

  function bulkActions(reviews: Review[], untick: () => void): ReactNode {
    function finish(lines: string[]): void {
      setRefusals(lines);
      untick();
    }
    return <BulkApproveButton reviews={reviews} onDone={finish} />;
  }

  return (
    <Section title="资质审核" hint="等得最久的在前。要驳回其中一份证照，请打开客户详情。">
      {refusals.length > 0 && (
        <Callout tone="warning">
          以下客户未能通过：
          {refusals.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Callout>
      )}
      <DataTable
        call="GET /api/admin/qualifications"
        name="待审资质"
        searchHint="单位、用户名、联系人、电话"
        columns={COLUMNS}
        filters={FILTERS}
        bulkActions={mayDecide ? bulkActions : undefined}
        rowActions={(review) => (
          <>
            {mayDecide && <Verdicts review={review} />}
            <ButtonLink to={buyerAddress(review.id)} $variant="quiet" $size="small">
              详情
            </ButtonLink>
          </>
        )}
        emptyHint="客户注册或上传新证照后，会出现在这里。"
      />
    </Section>
  );
}
