import { signal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

/** Listens on the window for as long as the component is shown. */
export function useListener<Type extends keyof WindowEventMap>(type: Type, on: (event: WindowEventMap[Type]) => void) {
  const latest = useRef(on);
  latest.current = on;
  useLayoutEffect(() => {
    const listener: typeof on = (event) => latest.current(event);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, []);
}

/** What `load` gives. Undefined while it is under way. */
export function loading<T>(load: () => Promise<T>) {
  const loaded = signal<T | 'failed'>();
  const settle = (value: T | 'failed') => {
    loaded.value = value;
  };
  load().then(settle, () => settle('failed'));
  return loaded;
}

/** It is loaded anew when one of the `inputs` changes. */
export const useLoaded = <T>(load: () => Promise<T>, inputs: unknown[]) => useMemo(() => loading(load), inputs).value;

export function useSize(element: RefObject<Element | null>) {
  const size = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = { width: entry.contentRect.width, height: entry.contentRect.height };
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}
