/** A winding lap of about `length` metres, as a file with a point about every 5 m. */
export function windingCsv(length) {
  const rows = Array.from({ length: length / 5 }, (_, i) => {
    const angle = (2 * Math.PI * i * 5) / length;
    const reach = length / 7.2 + 35 * Math.sin(angle * Math.round(length / 300));
    return [reach * Math.cos(angle), reach * Math.sin(angle), 6, 6].map((metres) => metres.toFixed(4));
  });
  return rows.join('\n');
}
