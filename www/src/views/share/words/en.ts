import { number } from '../../../../../common/words/symbols';

export const share = {
  link: 'Link to this input and step',
  lessonLink: 'Link to the lesson',
  showQr: 'QR code',
  qr: 'QR code of this step',
  embed: 'Embed in a blog',
  openFull: 'Open in the playground',
  save: 'Save',
  saveInput: 'Input',
  saveOutput: 'Output',
  oneFile: 'Download the playground as one file',
  oneFileUse: 'It works from a USB stick, with no network.',
  tooLongForChat: (length: number) =>
    `At ${number(length)} characters, chats may cut this link. Send a file, or use a random input, which travels as its seed.`,
  tooLongForQr: 'It is too long for a QR code.',
  tooLongForLink:
    'No link holds this: it is too long, or has no case. Send it as a file, which the playground’s Open button reads.',
  stopOnly: 'The whole lesson is too long for a QR code, so this one opens this stop alone.',
  inputAsFile: 'Save the input as a file',
  lessonAsFile: 'Save the lesson as a file',
  notDownloaded: 'The file could not be downloaded. Check the network, and try again.',

  enlarge: 'Press to fill the screen',
  more: 'Figures and files',
  onScreen: 'The stage as it is now',
  savePicture: 'Picture',
  nets: (step: number) => `Net before and after step ${number(step)}`,
  netAs: (format: string) => `Save the nets as ${format}`,
  from: 'From step',
  to: 'To step',
  table: 'Copy the table as',
  makingGif: 'Making the GIF',
  cancel: 'Cancel',
  badRange: (last: number) => `Choose steps from 0 to ${number(last)}, the earlier one first.`,
  longRange: (gif: number, table: number) => `A GIF holds up to ${gif} steps, and a table ${number(table)}.`,
  before: 'Before',
  after: 'After',
  movedFaces: (step: number) => `Step ${number(step)}: the marked faces change.`,
  noRoll: (step: number) => `Step ${number(step)}: the die does not roll.`,

  localhost:
    'This link points at localhost, so it opens on this computer only. Serve with --host and open the address it prints, or send the input as a file.',
  phonesCannotReach:
    'Phones cannot open this: localhost is this computer alone. Use the public site, or serve with --host and open the address that it prints.',
  noAddress:
    'This copy runs from a file and has no public address, so its links cannot be shared. Send the input as a file.',
};
