const ALPHABET = '0123456789ABCDEFGHJKLMNPQRTUWXY';
const BODY_LENGTH = 17;

/** The last character of a unified social credit code: the others weigh `3^i mod 31`. */
export function creditCodeCheck(body: string): string {
  let total = 0;
  let weight = 1;
  for (const character of body) {
    total += ALPHABET.indexOf(character) * weight;
    weight = (weight * 3) % ALPHABET.length;
  }
  return ALPHABET.charAt((ALPHABET.length - (total % ALPHABET.length)) % ALPHABET.length);
}

/** Why the text is no unified social credit code (统一社会信用代码), if it is none. */
export function creditCodeFault(code: string): string | undefined {
  const fault = (cause: string): string => `有误：${cause}，请对照营业执照核对`;
  const stray = new RegExp(`[^${ALPHABET}]`, 'u').exec(code);

  if (code.length !== BODY_LENGTH + 1) return fault(`须为 18 位，现为 ${code.length} 位`);
  if (stray) return fault(`第 ${stray.index + 1} 位不能是“${stray[0]}”`);
  const checks = code.endsWith(creditCodeCheck(code.slice(0, BODY_LENGTH)));
  return checks ? undefined : fault('校验位不符，可能输错或颠倒了字符');
}
