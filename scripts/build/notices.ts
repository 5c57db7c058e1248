import { readdirSync, readFileSync } from 'node:fs';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  const unstated = `Copyright ${author?.name ?? author ?? 'its authors'}. Terms: https://spdx.org/licenses/${license}.html`;
  return [`${name} ${version} (${license})`, ...(texts.length ? texts : [unstated])].join('\n\n');
}

/** The licence of every library and font that these bundled files belong to. */
export function notices(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input.replaceAll('\\', '/'))?.[0] ?? []));
  const all = new Set([...folders].map(noticeOf).sort());
  return `${['Attrition is bundled with these libraries and fonts.', ...all].join(RULE)}\n`;
}
