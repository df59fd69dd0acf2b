import { Breadcrumb, Page, type Crumb } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TitleBar } from '../steps/TitleBar';

interface TitledPageProps {
  above: Crumb;
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function TitledPage({ above, title, actions, children }: TitledPageProps): ReactNode {
  return (
    <Page>
      <Breadcrumb crumbs={[above, { label: title }]} />
      <TitleBar>
        <Title>{title}</Title>
        {actions}
      </TitleBar>
      {children}
    </Page>
  );
}

const Title = styled.h1`
  margin-right: auto;
`;
