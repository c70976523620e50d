import { useLayoutEffect, useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { isLocalhost, shareAddress } from '../../links/address';
import { words } from '../../state/settings';
import { showingQr } from '../../state/view';
import { Button } from '../common/Button';
import { keyOf } from '../common/keys';
import { useLink } from './useLink';

export const QR_CAPACITY = 2953;

function QrCode({ link }: { link: string }) {
  const options = { ecc: 'L', border: 4 } as const;
  const smallest = encode(link, options);
  // jsQR, which many web scanners use, has a wrong table for version 23 and cannot read it.
  const { data, size } = smallest.version === 23 ? encode(link, { ...options, minVersion: 24 }) : smallest;
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={words.value.share.qr}
      shape-rendering="crispEdges"
      data-testid="qr"
    >
      <path d={modules} />
    </svg>
  );
}

export function QrDialog() {
  const { share, page } = words.value;
  const dialog = useRef<HTMLDialogElement>(null);
  // The projector's layout is of no use on the phones that scan it.
  const link = useLink(shareAddress, (state) => (state.view === 'present' ? { ...state, view: undefined } : state));
  const fits = link && link.length <= QR_CAPACITY;
  const warning = !shareAddress ? share.noAddress : link && !fits ? share.tooLongForQr : isLocalhost && share.localhost;
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="qr"
      aria-label={share.qr}
      onClose={() => (showingQr.value = false)}
      onKeyDown={(event) => keyOf(event) === 'q' && close()}
    >
      <Button icon="close" label={page.close} onClick={close} />
      {fits && <QrCode link={link} />}
      {warning && <p>{warning}</p>}
    </dialog>
  );
}
