import { COMPANY_KIND_LABELS, LICENCE_KIND_LABELS, type Review } from '@yaohang/shared/contract';
import { formatDay, Muted, Scans, space } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { buyerAddress } from '../buyers/addresses';
import { Status, type Column } from '../kit';
import { licenceText } from './LicenceCard';

export const STAGES = { first: '开户审核', renewal: '证照更新' };

function Papers({ review: { waiting, missing } }: { review: Review }): ReactNode {
  return (
    <PaperRow>
      {waiting.map((licence) => (
        <div key={licence.id}>
          {licenceText(licence)}
          <Scans name={LICENCE_KIND_LABELS[licence.kind]} urls={licence.files} />
        </div>
      ))}
      {missing.map((text) => (
        <div key={text}>
          <Status $tone="bad">{text}</Status>
        </div>
      ))}
    </PaperRow>
  );
}

export const COLUMNS: Column<Review>[] = [
  {
    title: '单位',
    value: (review) => review.company,
    render: ({ id, company, kind, address }) => (
      <>
        <Link to={buyerAddress(id)}>{company}</Link>
        <div>
          <Muted>
            {COMPANY_KIND_LABELS[kind]} · {address}
          </Muted>
        </div>
      </>
    ),
    sort: 'company',
  },
  {
    title: '审核类型',
    value: ({ status }) => (status === 'pending' ? STAGES.first : STAGES.renewal),
    kind: 'short',
  },
  {
    title: '待审证照',
    value: ({ waiting, missing }) => [...waiting.map(licenceText), ...missing].join('；'),
    render: (review) => <Papers review={review} />,
  },
  { title: '经营范围', value: (review) => review.scopes.join('、') },
  {
    title: '提交日期',
    value: (review) => formatDay(review.waiting_since),
    sort: 'waiting_since',
    kind: 'short',
  },
];

const PaperRow = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: ${space.sm} ${space.lg};
  max-width: 480px;

  > div {
    flex: 1 1 165px;
  }
`;
