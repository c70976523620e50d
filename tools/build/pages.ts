// What search engines and chats read without running the app: a page for each problem, previews and a sitemap.
import { type Plugin, runnerImport } from 'vite';
import type { Step } from '../../common/engine';
import { solve } from '../../www/src/views/solve/words/ko';
import { ko } from '../../www/src/words/ko/index';

async function readPages() {
  // The list leads to the engine's wasm, which only Vite can import.
  const listed = await runnerImport<{ PROBLEMS: { id: string; kind: Step['kind'] }[] }>('./www/src/problems/index.ts');
  return Promise.all(
    listed.module.PROBLEMS.map(async ({ id, kind }) => {
      const solution: { lead: string } = (await import(`../../www/src/problems/${kind}/solution/words.ts`)).WORDS.ko;
      return { id, statement: ko[kind], solution };
    }),
  );
}
type Page = Awaited<ReturnType<typeof readPages>>[number];

const HEAD = /<!-- head -->.*<!-- \/head -->/s;

const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const element = (tag: string, text: string) =>
  `<${tag}>${escaped(text).replace(/`(.+?)`/g, '<code>$1</code>')}</${tag}>`;
const isIdea = (value: unknown): value is { title: string; text: string } =>
  value instanceof Object && 'title' in value && 'text' in value;

/** Chats fetch a link's picture only from a full address. */
function addressTags(site: string | undefined, folder: string): string {
  if (!site) return '';
  return `<link rel="canonical" href="${escaped(site + folder)}" />
    <meta property="og:image" content="${escaped(site + folder)}preview.png" />
    <meta property="og:image:width" content="1200" />
    <meta property="og:image:height" content="630" />
    <meta name="twitter:card" content="summary_large_image" />`;
}

function headOf({ id, statement }: Page): string {
  const title = escaped(`${id} ${statement.title} 풀이와 반례 · ${ko.common.name}`);
  return `<title>${title}</title>
    <meta name="site-root" content="../" />
    <meta name="description" content="${escaped(statement.summary)}" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${escaped(statement.summary)}" />`;
}

/** The app takes its place once it has started. */
function articleOf({ id, statement, solution }: Page, pages: Page[]): string {
  const links = pages.map((page) => `<a href="../${page.id}/">${page.id} ${escaped(page.statement.title)}</a>`);
  const ideas = Object.values<unknown>(solution).filter(isIdea);
  const parts = [
    element('h1', `${id} ${statement.title}`),
    element('p', statement.summary),
    `<ol>${statement.rules.map((rule) => element('li', rule)).join('')}</ol>`,
    element('h2', '입력과 출력'),
    ...[statement.format, statement.output, statement.limits, statement.source].map((text) => element('p', text)),
    element('h2', solve.idea),
    element('p', solution.lead),
    ...ideas.flatMap(({ title, text }) => [element('h3', title), element('p', text)]),
    `<nav>${links.join(' · ')}</nav>`,
  ];
  return `<div id="static-page">${parts.join('\n')}</div>`;
}

function sitemapOf(site: string, pages: Page[]): string {
  const entries = ['', ...pages.map(({ id }) => `${id}/`)].map((path) => `<url>${element('loc', site + path)}</url>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join('\n')}
</urlset>
`;
}

/** The built root page, and from it the rest, by their paths in the site. */
function staticFiles(root: string, publicUrl: string, pages: Page[]): Record<string, string> {
  const site = publicUrl ? new URL('.', /(\/|\.html)$/.test(publicUrl) ? publicUrl : `${publicUrl}/`).href : undefined;
  const pageOf = (page: Page) =>
    root
      .replace('<html', `<html data-problem="${page.id}"`)
      .replaceAll(/(src|href)="\.\//g, '$1="../')
      .replace(HEAD, () => headOf(page) + addressTags(site, `${page.id}/`))
      .replace('</body>', () => `${articleOf(page, pages)}</body>`);
  return {
    'index.html': root.replace(HEAD, (head) => head + addressTags(site, '')),
    ...Object.fromEntries(pages.map((page) => [`${page.id}/index.html`, pageOf(page)])),
    ...(site && { 'sitemap.xml': sitemapOf(site, pages) }),
  };
}

export const staticPages = (publicUrl = ''): Plugin => ({
  name: 'static-pages',
  enforce: 'post',
  async generateBundle(_, bundle) {
    const root = bundle['index.html'];
    if (root?.type !== 'asset') throw new Error('The root page has not been built.');
    for (const [fileName, source] of Object.entries(staticFiles(String(root.source), publicUrl, await readPages()))) {
      if (fileName === root.fileName) root.source = source;
      else this.emitFile({ type: 'asset', fileName, source });
    }
  },
});
