/** Most names, makers and codes: nothing in them changes but the case. */
const PLAIN = /^[\u4e00-\u9fff\da-wyzA-WYZ.*()/-]*$/;

/** Makes text comparable: half-width, lower case, one sign for "times", no invisible characters. */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('×', '*')
    .replace(/(?<=[\d\p{Script=Han}gl])x(?=\d)/gu, '*')
    .replaceAll('ü', 'v')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Nearly every approval number begins so, which would make 国药 find the whole catalogue. */
export const withoutApprovalPrefix = (text: string): string => text.replace(/^国药准字 ?/, '');

export const isHan = (text: string): boolean => /\p{Script=Han}/u.test(text);

/** Every run of `length` characters. */
export function gramsOf(text: string, length: number): string[] {
  const characters = Array.from(text);
  const count = Math.max(0, characters.length - length + 1);
  return Array.from({ length: count }, (_, start) =>
    characters.slice(start, start + length).join(''),
  );
}
