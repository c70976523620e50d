import { common, pageWords, screen } from '../page';

/** What the problem asks, with all the rest one tap away. */
export function Statement({ isOpen, isBrief }: { isOpen?: boolean; isBrief: boolean }) {
  const { title, summary, rules, format, output, limits, source } = pageWords()[screen.problem.value.kind];
  return (
    <section class={isBrief ? 'statement brief' : 'statement'} aria-labelledby="statement-heading">
      <h2 id="statement-heading">{title}</h2> <p>{summary}</p>
      <details class="fold" open={isOpen}>
        <summary>{common().statement}</summary>
        <ol>
          {rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
        <dl>
          <dt>{common().format}</dt>
          <dd>{format}</dd>
          <dt>{common().output}</dt>
          <dd>{output}</dd>
          <dt>{common().limits}</dt>
          <dd>{limits}</dd>
        </dl>
        <p class="aside">{source}</p>
      </details>
    </section>
  );
}
