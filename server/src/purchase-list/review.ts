import { PURCHASE_LIST_LIMITS } from '@yaohang/shared/contract';
import type { ListCandidate, ListPreviewRow, ListTerms } from '@yaohang/shared/contract';
import type { BuyerViewpoint } from '../cart';
import { createMatcher } from '../goods-match';
import { groupBy, mustGet } from '../infra';
import type { ListRow } from '../purchase-list-file';
import { identify, type Finding } from './identify';
import type { Judged } from './judge-text';
import { recall, withSpelling } from './memory';
import { loadPool } from './pool';
import { noticesOf, whyAmbiguous, whyMissing } from './reasons';
import { loadShelf, type Shown } from './shelf';
import { loadPreferences, shortlist, type Preferences, type WithNearest } from './shortlist';
import { termsOf, type InCart } from './terms';

type Outcome = Pick<ListPreviewRow, 'status' | 'reason'>;

interface Shortlisted extends Finding {
  candidates: Judged[];
}

/** A thousand rows of one goods would otherwise name each other a million times. */
const MOST_DUPLICATES = 20;

async function findAll(viewpoint: BuyerViewpoint, listRows: ListRow[]): Promise<Finding[]> {
  const rows = listRows.map(withSpelling);
  const memory = await recall(viewpoint, rows);
  const pool = await loadPool(viewpoint.db, rows, memory);
  const sources = { memory, pool, matcher: createMatcher() };
  return rows.map((row) => identify(row, sources));
}

/** A row that cannot be ordered has no goods of its own, but offers those that it names. */
function withoutVerdict(finding: Finding): Finding {
  const { row, identified } = finding;
  if (!row.problem || !identified) return finding;
  return { ...finding, identified: undefined, fits: [identified.goods] };
}

function withNearest(finding: Finding, ownShelf: Map<number, Shown>): WithNearest {
  const { identified, fits, near } = finding;
  const needsOthers = identified ? mustGet(ownShelf, identified.goods.id).bar : fits.length === 0;
  return {
    ...finding,
    nearest: needsOthers ? near().slice(0, PURCHASE_LIST_LIMITS.candidates) : [],
  };
}

/** Whether a row needs near goods depends on its own, so those are loaded first. */
async function shortlistAll(
  viewpoint: BuyerViewpoint,
  findings: Finding[],
): Promise<{ rows: Shortlisted[]; shelf: Map<number, Shown>; preferences: Preferences }> {
  const identifiedIds = findings.flatMap(({ identified }) => identified?.goods.id ?? []);
  const own = await loadShelf(viewpoint, identifiedIds);
  const widened = findings.map((finding) => withNearest(finding, own));
  const preferences = await loadPreferences(viewpoint, widened);
  const rows = widened.map((finding) => ({
    ...finding,
    candidates: shortlist(finding, preferences),
  }));

  const candidateIds = rows.flatMap(({ candidates }) => candidates.map(({ goods }) => goods.id));
  const shelf = new Map([...own, ...(await loadShelf(viewpoint, candidateIds))]);
  return { rows, shelf, preferences };
}

function outcomeOf(finding: Shortlisted, own: Shown | undefined): Outcome {
  const { row, fits, candidates } = finding;
  if (row.problem) return { status: 'invalid', reason: row.problem };
  if (own?.bar) return { status: 'blocked', reason: own.bar };
  if (own) return { status: 'matched', reason: '' };
  if (fits.length > 1) return { status: 'ambiguous', reason: whyAmbiguous(finding) };
  return { status: 'missing', reason: whyMissing(finding, candidates) };
}

function sourceOf(row: ListRow): ListPreviewRow['source'] {
  const { code, barcode, name, unit } = row;
  return {
    own_code: row.ownCode,
    code,
    barcode,
    name,
    ypgg: row.specification,
    sccj: row.manufacturer,
    approval_number: row.approvalNumber,
    unit,
  };
}

function duplicatesOf(finding: Finding, alike: Finding[]): number[] {
  const others = alike.filter((other) => other !== finding);
  return others.slice(0, MOST_DUPLICATES).map(({ row }) => row.rowNumber);
}

/** Gives each row its outcome, in a number of queries that does not depend on the rows. */
export async function review(
  viewpoint: BuyerViewpoint,
  listRows: ListRow[],
  inCart: InCart,
): Promise<ListPreviewRow[]> {
  const findings = (await findAll(viewpoint, listRows)).map(withoutVerdict);
  const { rows, shelf, preferences } = await shortlistAll(viewpoint, findings);
  const rowsByGoods = groupBy(rows, ({ identified }) => identified?.goods.id);
  const taken = new Map<number, number>();

  function termsFor({ offer }: Shown, row: ListRow): ListTerms {
    return termsOf(offer, row, {
      buyer: viewpoint.buyer,
      inCart: inCart.get(offer.id) ?? 0,
      earlier: taken.get(offer.id) ?? 0,
      lastPurchase: preferences.lastPurchases.get(offer.id),
    });
  }

  /** A substitute is of no use unless it can be bought. */
  function candidatesOf({ row, identified, candidates }: Shortlisted): ListCandidate[] {
    return candidates.flatMap(({ goods, differences }) => {
      const shown = mustGet(shelf, goods.id);
      if (identified && shown.bar) return [];
      return { ...shown.goods, differences, terms: termsFor(shown, row) };
    });
  }

  return rows.map((finding) => {
    const { row, identified } = finding;
    const own = identified && mustGet(shelf, identified.goods.id);
    const terms = own ? termsFor(own, row) : null;
    if (own && terms) taken.set(own.offer.id, (taken.get(own.offer.id) ?? 0) + terms.number);
    const alike = own ? mustGet(rowsByGoods, own.offer.id) : [];

    return {
      ...outcomeOf(finding, own),
      goods: own?.goods ?? null,
      number: terms && !own?.bar ? terms.number : (row.quantity ?? 0),
      candidates: candidatesOf(finding),
      row_number: row.rowNumber,
      source: sourceOf(row),
      wanted: row.quantity ?? null,
      spelling: row.spelling,
      matched_by: identified?.way ?? null,
      terms,
      duplicates: duplicatesOf(finding, alike),
      notices: noticesOf(finding),
    };
  });
}
