import type { ReadonlySignal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { common } from '../page';
import { Button } from './Button';
import { loading } from './hooks';

/** Browsers remember a failed import until the page is reloaded. */
export const ReloadNote = ({ about }: { about: 'notLoaded' | 'newVersion' | 'fault' }) => (
  <div class="message note row" role="status">
    <p>{common()[about]}</p>
    <Button onClick={() => location.reload()}>{common().reload}</Button>
  </div>
);

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let component: ReadonlySignal<FunctionComponent<Props> | 'failed' | undefined> | undefined;
  return function Lazy(props) {
    component ??= loading(load);
    const Loaded = component.value;
    if (Loaded === 'failed') return <ReloadNote about="notLoaded" />;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
