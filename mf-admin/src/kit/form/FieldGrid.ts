import { media, space } from '@yaohang/shared/ui';
import { styled } from 'styled-components';

/** Fields in two columns. Each child says whether it is `data-wide` and `data-required`. */
export const FieldGrid = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: ${space.md} ${space.lg};

  > [data-wide='true'] {
    grid-column: 1 / -1;
  }
  > [data-required='true'] > div > label::after {
    content: ' *' / '';
  }
  ${media.phone} {
    grid-template-columns: minmax(0, 1fr);
  }
`;
