export const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: 'nearest' });
