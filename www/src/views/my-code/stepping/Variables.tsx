// The variables in scope. Pressing a value goes back to the statement that last changed it.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { StopView, Value, Variable } from '../../../../../common/judge';
import { Button } from '../../../ui/common/Button';
import { common, settings } from '../../../ui/page';
import { myCode } from '../part';
import { stepWords } from '../words';
import { faceOrderOf, type OwnFace, ownFaces } from './own-die';

const ROW_HEIGHT = 28;

interface Shared {
  index: number;
  faces: Map<string, OwnFace>;
  goBack: (path: string) => void;
}

/** `path` is how the program writes it: `board[1][2]`. */
function Item({ value, path, shared }: { value: Value; path: string; shared: Shared }) {
  const { kind, parts, size, text, changedAt } = value;
  if (kind === 'plain') {
    const { face, style } = shared.faces.get(path) ?? {};
    return (
      <button
        type="button"
        class={changedAt === shared.index ? 'plain changed' : 'plain'}
        style={style ?? {}}
        title={path}
        tabIndex={-1}
        data-face={face && common().faces[face]}
        onClick={() => shared.goBack(path)}
      >
        {text}
      </button>
    );
  }
  return (
    <span class={`parts ${kind}`}>
      {parts.map((part) => (
        <span key={part.label}>
          {(kind === 'dictionary' || kind === 'object') && <i>{part.label.replace(/^[.[]|\]$/g, '')}</i>}
          <Item value={part} path={path + part.label} shared={shared} />
        </span>
      ))}
      {(parts.length < size || size === 0) && <i>{size === 0 ? '∅' : '…'}</i>}
    </span>
  );
}

function VariableBox({ variable: { value, layer }, shared }: { variable: Variable; shared: Shared }) {
  const { laid, toggleLayer } = myCode.stepper;
  const { label: name, kind, text, changedAt } = value;
  return (
    <li class={layer?.isGrid ? 'grid' : undefined}>
      <button
        type="button"
        class={changedAt === shared.index ? 'name changed' : 'name'}
        data-testid="variable"
        data-name={name}
        title={stepWords().toLastChange}
        onClick={() => shared.goBack(name)}
      >
        {name} {kind === 'plain' && <b style={shared.faces.get(name)?.style ?? {}}>{text}</b>}
      </button>
      {layer && (
        <button
          type="button"
          class="lay"
          title={stepWords().lay(name, layer.origin)}
          aria-pressed={laid.value.includes(name)}
          data-testid="lay-over-map"
          data-name={name}
          onClick={() => toggleLayer(name)}
        >
          {stepWords().onMap}
        </button>
      )}
      {kind !== 'plain' && <Item value={value} path={name} shared={shared} />}
    </li>
  );
}

function FaceOrderOffer() {
  const own = faceOrderOf(myCode.stepper.stepping.value?.matches ?? []);
  if (!own || (own.order.join() === settings.faceOrder.value.join() && own.first === settings.firstSlot.value))
    return null;
  const use = () => {
    settings.setFaceOrder(own.order);
    settings.setFirstSlot(own.first);
  };
  return (
    <li>
      <Button variant="quiet" testId="use-face-order" onClick={use}>
        {stepWords().useOrder(own.name)}
      </Button>
    </li>
  );
}

/** Each plain value and container of a stop, by its path. */
const byPath = (values: Value[], prefix = ''): [string, Value][] =>
  values.flatMap((value) => [[prefix + value.label, value], ...byPath(value.parts, prefix + value.label)]);
const valuesAt = (stop: StopView | undefined) => new Map(byPath(stop?.variables.map(({ value }) => value) ?? []));

export function Variables({ stop }: { stop: StopView }) {
  const { stepping, index, goTo } = myCode.stepper;
  const values = valuesAt(stop);
  const lastPressed = useRef('');

  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    // Only the list scrolls. The page must stay under the finger.
    const box = list.current;
    const top = box?.querySelector<HTMLElement>('.changed')?.offsetTop;
    if (box && top !== undefined && (top < box.scrollTop || top > box.scrollTop + box.clientHeight - ROW_HEIGHT))
      box.scrollTop = top;
  }, [stop]);

  /** A second press goes on to the change before. */
  function goBack(path: string): void {
    const isAgain = lastPressed.current === `${path} ${index.value}` && index.value > 0;
    const from = isAgain ? valuesAt(stepping.value?.recording.stop(index.value - 1)) : values;
    const changedAt = from.get(path)?.changedAt ?? index.value;
    lastPressed.current = `${path} ${changedAt}`;
    goTo(changedAt);
  }

  const shared = { index: index.value, faces: ownFaces(stepping.value?.matches ?? [], values), goBack };
  return (
    <ul class="scope row wraps" aria-label={stepWords().variables} ref={list}>
      {stop.variables.map((variable) => (
        <VariableBox key={variable.value.label} variable={variable} shared={shared} />
      ))}
      <FaceOrderOffer />
    </ul>
  );
}
