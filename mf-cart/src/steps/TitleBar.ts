import { fontSize, Panel, space } from '@yaohang/shared/ui';
import { styled } from 'styled-components';

/** A page's `h1`, and what stands beside it. */
export const TitleBar = styled(Panel)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: ${space.md};

  h1 {
    font-size: ${fontSize.xl};
    overflow-wrap: anywhere;
  }
`;
