import type { RawBuilder } from 'kysely';
import type { Buyer, Day, VisitorContext } from '../infra';
import { loadSettings, type ShopSettings } from '../settings';
import { sellableAfter } from '../stock';

/** Who is looking at goods and when, which decides the prices and stock that they see. */
export interface Viewpoint extends VisitorContext {
  settings: ShopSettings;
  sellableAfter: Day;
}

/** In SQL: a company's id, null for a visitor, or a column of ids. */
export type CompanyRef = number | null | RawBuilder<unknown>;

export async function viewpointOf<Given extends VisitorContext>(
  context: Given,
): Promise<Given & Viewpoint> {
  const settings = await loadSettings(context.db);
  return Object.assign({}, context, {
    settings,
    sellableAfter: sellableAfter(context.now, settings),
  });
}

export const seesPrices = (buyer: Buyer | undefined): boolean => buyer?.isApproved ?? false;
