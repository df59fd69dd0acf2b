import { invalid } from '../infra';

/** A file whose kind its own bytes have shown. A name or a declared type is never believed. */
export interface CheckedFile {
  bytes: Buffer;
  contentType: string;
  extension: string;
}

const MOST_PIXELS = 100_000_000;

const startsWith = (bytes: Buffer, text: string, offset = 0): boolean =>
  bytes.toString('latin1', offset, offset + text.length) === text;

/** Decided before the image library sees the file, since it would also render SVG. */
function isPhoto(bytes: Buffer): boolean {
  return (
    ['\xff\xd8\xff', '\x89PNG', 'GIF8'].some((mark) => startsWith(bytes, mark)) ||
    startsWith(bytes, 'WEBP', 8)
  );
}

/** Draws the picture anew, upright and no larger than `side`, which leaves all else behind. */
export async function toPicture(bytes: Buffer, side: number): Promise<CheckedFile> {
  if (startsWith(bytes, 'ftyphei', 4)) {
    throw invalid('file', '不支持 HEIC 照片，请先另存为 JPG 或 PNG');
  }
  if (!isPhoto(bytes)) throw invalid('file', '文件内容不是 JPG、PNG、WebP 或 GIF 图片');

  // Loaded on first use, since it is large and most processes never need it.
  const { default: sharp } = await import('sharp');
  try {
    const picture = await sharp(bytes, { limitInputPixels: MOST_PIXELS, failOn: 'error' })
      .autoOrient()
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 85 })
      .toBuffer();
    return { bytes: picture, contentType: 'image/webp', extension: 'webp' };
  } catch {
    throw invalid('file', '图片已损坏或超过一亿像素，请重新导出后上传');
  }
}

export function toVideo(bytes: Buffer): CheckedFile {
  if (startsWith(bytes, '\x1a\x45\xdf\xa3'))
    return { bytes, contentType: 'video/webm', extension: 'webm' };
  const isMp4 = ['iso', 'mp4', 'avc', 'M4V'].some((brand) => startsWith(bytes, `ftyp${brand}`, 4));
  if (isMp4) return { bytes, contentType: 'video/mp4', extension: 'mp4' };
  throw invalid('file', '文件内容不是 MP4 或 WebM 视频');
}

const SCAN_SIDE = 3508;

/** A PDF as it is, or a scan at up to A4 in 300 dpi. */
export async function toDocument(bytes: Buffer): Promise<CheckedFile> {
  if (startsWith(bytes, '%PDF-'))
    return { bytes, contentType: 'application/pdf', extension: 'pdf' };
  if (isPhoto(bytes)) return toPicture(bytes, SCAN_SIDE);
  throw invalid('file', '文件内容不是 PDF，也不是 JPG 或 PNG 图片');
}
