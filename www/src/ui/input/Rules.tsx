import { traits } from '../../state/input';
import { words } from '../../state/settings';

export function Rules() {
  const { rules, format, source } = words.value[traits.value.kind];
  return (
    <details class="fold">
      <summary>{words.value.page.rules}</summary>
      <ol class="rules">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <pre class="code">{format}</pre>
      <p class="aside">{source}</p>
    </details>
  );
}
