declare module 'subset-font' {
  /** The result is in the format of the original. */
  export default function subsetFont(
    font: Buffer,
    characters: string,
    options: { noHinting?: boolean; keepFeatures?: string[] },
  ): Promise<Buffer>;
}
