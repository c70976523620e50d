import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useWords } from '../context';
import { Button } from './Button';

/** Browsers remember a failed import until the page is reloaded. */
export function ReloadNote({ about }: { about: 'notLoaded' | 'newVersion' | 'fault' }) {
  const { common } = useWords();
  return (
    <p class="message note row" role="status">
      {common[about]} <Button onClick={() => location.reload()}>{common.reload}</Button>
    </p>
  );
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  const Failed = () => <ReloadNote about="notLoaded" />;
  async function arrive(): Promise<void> {
    loaded.value = await load().catch(() => Failed);
  }
  return function Lazy(props) {
    useLayoutEffect(() => void arrive(), []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
