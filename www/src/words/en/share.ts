import { number } from '../symbols';

export const share = {
  share: 'Share',
  link: 'Link to this input and step',
  showQr: 'QR code',
  qr: 'QR code of this step',
  embed: 'Embed in a blog',
  openFull: 'Open in the playground',
  save: 'Save',
  saveInput: 'Input',
  saveOutput: 'Output',
  savePicture: 'Picture',
  oneFile: 'Download the playground as one file',
  oneFileUse: 'It works from a USB stick, with no network.',
  tooLongForChat: (length: number) =>
    `At ${number(length)} characters, chats may cut this link. Send the input as a file, or use a random input, which travels as its seed.`,
  tooLongForQr: 'This link is too long for a QR code. Save the input as a file, or use a smaller or random one.',
  localhost:
    'This link points at localhost, so it opens on this computer only. Serve with --host and open the address it prints, or send the input as a file.',
  noAddress:
    'This copy runs from a file and has no public address, so its links cannot be shared. Send the input as a file.',
};
