import './share.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { isLocalhost, shareAddress } from '../../address';
import { Button } from '../../ui/common/Button';
import { keyOf } from '../../ui/common/keys';
import { common, navigation, screen } from '../../ui/page';
import { QR_CAPACITY, useLinks } from './useLink';
import { share } from './words';

export function QrCode({ link, testId }: { link: string; testId?: string }) {
  const options = { ecc: 'L', border: 4 } as const;
  const smallest = encode(link, options);
  // jsQR, which many web scanners use, has a wrong table for version 23 and cannot read it.
  const { data, size } = smallest.version === 23 ? encode(link, { ...options, minVersion: 24 }) : smallest;
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={share().qr}
      shape-rendering="crispEdges"
      data-testid={testId}
    >
      <rect width={size} height={size} fill="white" />
      <path d={modules} />
    </svg>
  );
}

export function QrDialog({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  // The projector's layout is of no use on the phones that scan it, but what it hides stays hidden.
  const isHiding = navigation.isPresenting.value && screen.answer.value !== 'shown';
  const links = useLinks({
    ...(navigation.view.value === 'present' && { view: undefined }),
    ...(isHiding && { answer: 'hidden' }),
  });
  const link = [links?.main, links?.step].find((own) => own && own.length <= QR_CAPACITY);
  const warnings = [
    !shareAddress && share().noAddress,
    links && !link && share().tooLongForQr,
    link && link !== links?.main && share().stopOnly,
    link && isLocalhost && share().phonesCannotReach,
  ].filter(Boolean);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="qr"
      aria-label={share().qr}
      onClose={onClose}
      onKeyDown={(event) => keyOf(event) === 'q' && close()}
    >
      <Button icon="close" label={common().close} onClick={close} />
      {link && <QrCode link={link} testId="qr" />}
      {links?.short && (
        <p class="short-address" data-testid="short-address">
          {links.short.replace(/^https:\/\//, '')}
        </p>
      )}
      {warnings.length > 0 && <p class="message bad">{warnings.join(' ')}</p>}
    </dialog>
  );
}
