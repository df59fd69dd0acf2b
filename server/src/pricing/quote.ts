import type { Fen } from '@yaohang/shared/contract';
import { groupBy, sum } from '../infra';
import { spread } from './arithmetic';
import { activitySaving, bestFirst, chooseCoupon, couponOutcome } from './reductions';
import { discountSaving, type Subtotal } from './reductions';
import type { Basket, Coupon, CouponChoice, CouponOutcome } from './types';
import type { Quote, QuotedLine, QuoteLine, Savings } from './types';
import { priceLine } from './unit-price';

const NO_SAVINGS: Savings = { activityOff: 0, discountOff: 0, couponOff: 0, voucherOff: 0 };

/** The quote's own copy of a line, whose `paid` falls with each step. */
interface Tally extends QuotedLine {
  activityId: number | undefined;
}

/** A line before any discount. */
export function priceAlone(line: QuoteLine): QuotedLine {
  const price = priceLine(line);
  return { id: line.id, ...price, ...NO_SAVINGS, paid: price.amount };
}

const totalOf = (lines: Tally[], field: keyof Savings | 'amount' | 'paid'): Fen =>
  sum(lines.map((line) => line[field]));

const subtotalOf = (lines: Tally[]): Subtotal => ({
  amount: totalOf(lines, 'amount'),
  remains: totalOf(lines, 'paid'),
});

function takeOff(lines: Tally[], step: keyof Savings, saving: Fen): void {
  const weights = lines.map(({ id, paid }) => ({ id, weight: paid }));
  const shares = spread(saving, weights);
  for (const [index, line] of lines.entries()) {
    line[step] = shares[index] ?? 0;
    line.paid -= line[step];
  }
}

function applyActivities(lines: Tally[], { activities = [] }: Basket): void {
  const byActivity = groupBy(lines, (line) => line.activityId);
  for (const activity of activities) {
    const own = byActivity.get(activity.id) ?? [];
    takeOff(own, 'activityOff', activitySaving(activity, subtotalOf(own)));
  }
}

function applyCoupon(
  lines: Tally[],
  step: 'couponOff' | 'voucherOff',
  coupons: readonly Coupon[] = [],
  choice: CouponChoice,
): { usedId: number | null; outcomes: CouponOutcome[] } {
  const scopeOf = ({ lineIds }: Coupon): Tally[] =>
    lineIds ? lines.filter((line) => lineIds.has(line.id)) : lines;
  const candidates = coupons
    .map((coupon) => ({ coupon, outcome: couponOutcome(coupon, subtotalOf(scopeOf(coupon))) }))
    .sort(bestFirst);

  const used = chooseCoupon(candidates, choice);
  if (used) takeOff(scopeOf(used.coupon), step, used.outcome.saving);
  return { usedId: used?.coupon.id ?? null, outcomes: candidates.map(({ outcome }) => outcome) };
}

function shippingOf({ lines, shipping }: Basket, goodsAmount: Fen): Fen {
  const hasFreeItem = lines.some((line) => line.number >= (line.freeShippingNumber ?? Infinity));
  const isFree = lines.length === 0 || goodsAmount >= shipping.freeFrom || hasFreeItem;
  return isFree ? 0 : shipping.fee;
}

/**
 * Prices a basket. It is pure, so the cart, the order check, the order and the command cannot
 * disagree. The order of the steps matters: each takes its share of what the last one left.
 */
export function quote(basket: Basket): Quote {
  const lines = basket.lines.map((line) => ({ activityId: line.activityId, ...priceAlone(line) }));
  const discountable = lines.filter((line) => line.source !== 'fixed');

  applyActivities(discountable, basket);
  const discount = discountSaving(basket.discounts ?? [], subtotalOf(discountable));
  takeOff(discountable, 'discountOff', discount);
  const coupon = applyCoupon(discountable, 'couponOff', basket.coupons, basket.coupon);
  const voucher = applyCoupon(discountable, 'voucherOff', basket.vouchers, basket.voucher);

  const goodsAmount = totalOf(lines, 'amount');
  const shipping = shippingOf(basket, goodsAmount);
  return {
    lines,
    goodsAmount,
    discountableAmount: totalOf(discountable, 'amount'),
    activityOff: totalOf(lines, 'activityOff'),
    discountOff: discount,
    couponOff: totalOf(lines, 'couponOff'),
    voucherOff: totalOf(lines, 'voucherOff'),
    couponId: coupon.usedId,
    voucherId: voucher.usedId,
    coupons: coupon.outcomes,
    vouchers: voucher.outcomes,
    shipping,
    missingToFreeShipping: shipping > 0 ? basket.shipping.freeFrom - goodsAmount : 0,
    payable: totalOf(lines, 'paid') + shipping,
  };
}
