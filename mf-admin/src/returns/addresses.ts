import { paths } from '@yaohang/shared/contract';

export const RETURNS = `${paths.admin}/returns`;

export const returnAddress = (id: number): string => `${RETURNS}/${id}`;
