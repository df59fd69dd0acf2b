import type { Goods } from '@yaohang/shared/contract';
import type { FastifyInstance } from 'fastify';
import { drawBanner, drawBrandLogo, drawPackShot } from '../artwork';
import { drawingUrl, serveDrawings, type Db } from '../infra';
import { thumbnailUrl } from '../uploads';
import type { GoodsRecord } from './tables';

type PackText = Pick<GoodsRecord, 'name' | 'specification' | 'manufacturer' | 'dosage_form'>;
interface Named {
  id: number;
  name: string;
}

const packShotUrl = (id: number, goods: PackText): string =>
  drawingUrl('goods', id, goods.name, goods.specification, goods.manufacturer, goods.dosage_form);

type Pictured = PackText & { id: number; photos: string[] };

export function thumbnailOf(goods: Pictured): string {
  const [photo] = goods.photos;
  return photo ? thumbnailUrl(photo) : packShotUrl(goods.id, goods);
}

/** The photos, or a drawn pack shot until there are some. */
export function imagesOf(goods: Pictured): Goods['goods_image'] {
  if (goods.photos.length > 0) {
    return goods.photos.map((photo) => ({ list: thumbnailUrl(photo), detail: photo }));
  }
  const drawing = packShotUrl(goods.id, goods);
  return [{ list: drawing, detail: drawing }];
}

export const brandLogoUrl = ({ id, name, logo }: Named & { logo: string | null }): string =>
  logo ?? drawingUrl('brands', id, name);

export const floorPanelUrl = ({ id, name }: Named): string => drawingUrl('floors', id, name);

export function serveCatalogImages(app: FastifyInstance, db: Db): void {
  serveDrawings(app, 'goods', async (id) => {
    const goods = await db
      .selectFrom('goods')
      .select(['name', 'specification', 'manufacturer', 'dosage_form as dosageForm', 'scope'])
      .where('id', '=', id)
      .executeTakeFirst();
    return goods && drawPackShot(goods);
  });

  serveDrawings(app, 'brands', async (id) => {
    const brand = await db
      .selectFrom('brands')
      .select('name')
      .where('id', '=', id)
      .executeTakeFirst();
    return brand && drawBrandLogo(brand.name);
  });

  serveDrawings(app, 'floors', async (id) => {
    const floor = await db
      .selectFrom('categories')
      .select('name')
      .where('id', '=', id)
      .executeTakeFirst();
    return (
      floor && drawBanner({ shape: 'floor', title: floor.name, subtitle: '热销品种', motif: id })
    );
  });
}
