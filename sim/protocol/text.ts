/** Control characters, line breaks, lone surrogates, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Someone's words as one line that is safe to print in a terminal. */
export const plainText = (text: string): string => text.replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim();
