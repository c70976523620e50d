// Pictures and tables for a post, of the current step or a range of steps.
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, CopyButton } from '../../ui/common/Button';
import { NumberField } from '../../ui/common/NumberField';
import { bringIntoView } from '../../ui/common/scroll';
import { saveFile } from '../../ui/files';
import { navigation, screen, tracks } from '../../ui/page';
import { gifOf, MOST_GIF_STEPS } from './figures/gif';
import { netsAsSvg, pngOf } from './figures/nets';
import { pictureOf } from './figures/picture';
import { type Subject, subjectOf } from './figures/subject';
import { asHtml, asMarkdown, MOST_TABLE_STEPS, stepTable } from './figures/table';
import { share } from './words';

const FIRST_RANGE = 8;

type SavePicture = (name: string, picture: Blob) => void;

/** The picture that was saved last. KakaoTalk's browser saves no blob, but keeps a picture that is held down. */
function Saved({ name, picture }: { name: string; picture: Blob }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const reader = new FileReader();
    reader.onload = () => setAddress(String(reader.result));
    reader.readAsDataURL(picture);
    return () => reader.abort();
  }, [picture]);
  if (!address) return null;
  return (
    <figure class="saved">
      <img src={address} alt={name} onLoad={({ currentTarget }) => bringIntoView(currentTarget.parentElement)} />
      <figcaption class="aside">{share().holdToKeep}</figcaption>
    </figure>
  );
}

function GifButton({ subject, save }: { subject: Subject; save: SavePicture }) {
  const { from, to } = subject;
  const [progress, setProgress] = useState<number>();
  const job = useRef<AbortController>(undefined);

  async function make(): Promise<void> {
    job.current = new AbortController();
    const { signal } = job.current;
    // Another input frees the run that is being drawn. Closing the panel does not stop the job.
    const isWanted = () => !signal.aborted && screen.run.value === subject.run && screen.rival.value === subject.rival;
    setProgress(0);
    const gif = await gifOf(subject, isWanted, setProgress);
    setProgress(undefined);
    if (gif) save(`${screen.edition.value}-steps-${from}-${to}.gif`, new Blob([gif], { type: 'image/gif' }));
  }

  if (progress === undefined) {
    return (
      <Button key="make" icon="download" testId="save-gif" disabled={to - from >= MOST_GIF_STEPS} onClick={make}>
        GIF
      </Button>
    );
  }
  return (
    <>
      <progress aria-label={share().makingGif} value={progress} />
      <Button key="cancel" onClick={() => job.current?.abort()}>
        {share().cancel}
      </Button>
    </>
  );
}

function Tables({ subject }: { subject: Subject }) {
  const { from, to } = subject;
  return (
    <>
      {to - from < MOST_TABLE_STEPS && (
        <div class="row">
          <span class="aside">{share().table}</span>
          <CopyButton label="Markdown" text={() => asMarkdown(stepTable(subject))} />
          <CopyButton label="HTML" text={() => asHtml(stepTable(subject))} />
        </div>
      )}
      {to - from >= MOST_GIF_STEPS && <p class="message note">{share().longRange(MOST_GIF_STEPS, MOST_TABLE_STEPS)}</p>}
    </>
  );
}

function Nets({ subject, save }: { subject: Subject; save: SavePicture }) {
  const step = Math.max(1, tracks.step.value);
  const nets = () => netsAsSvg({ ...subject, from: step, to: step });
  const name = `${screen.edition.value}-net-${step}`;
  return (
    <div class="row">
      <span class="aside">{share().nets(step)}</span>
      <Button label={share().netAs('PNG')} onClick={async () => save(`${name}.png`, await pngOf(nets()))}>
        PNG
      </Button>
      <Button label={share().netAs('SVG')} onClick={() => saveFile(`${name}.svg`, nets())}>
        SVG
      </Button>
    </div>
  );
}

/** The panel's one fold, which ends with `children`. The GIF's button stands beside it, where scripts find it. */
export function Figures({ isPictureOnly, children }: { isPictureOnly: boolean; children: ComponentChildren }) {
  const isBuild = navigation.view.value === 'build';
  const [saved, setSaved] = useState<{ name: string; picture: Blob }>();
  const [run, last] = [screen.run.value, screen.lastStep.value];
  const start = last <= FIRST_RANGE ? Math.min(1, last) : Math.max(1, tracks.step.value);
  /** The steps that a GIF and a table are of. */
  const [range, setRange] = useState({ from: start, to: Math.min(last, start + FIRST_RANGE - 1) });
  const [invalid, setInvalid] = useState({ from: false, to: false });
  const isRange = range.from <= range.to && !invalid.from && !invalid.to;
  const subject = run && !isPictureOnly ? { ...subjectOf(run), ...range } : undefined;
  const field = (end: 'from' | 'to') => (
    <NumberField
      label={share()[end]}
      value={range[end]}
      min={0}
      max={last}
      onChange={(step) => setRange({ ...range, [end]: step })}
      onValidity={(isValid) => setInvalid({ ...invalid, [end]: !isValid })}
    />
  );
  const save: SavePicture = (name, picture) => {
    saveFile(name, picture);
    setSaved({ name, picture });
  };
  const savePicture = async () => {
    const name = isBuild ? 'roll' : `${screen.edition.value}-step-${tracks.step.value}`;
    save(`${name}.png`, await pictureOf([...document.querySelectorAll<HTMLCanvasElement>('main .stage canvas')]));
  };
  return (
    <div class="rest">
      <details class="fold">
        <summary>{share().more}</summary>
        <div class="stack">
          {subject && (
            <div class="row">
              {field('from')}
              {field('to')}
            </div>
          )}
          {subject && (isRange ? <Tables subject={subject} /> : <p class="message note">{share().badRange(last)}</p>)}
          {subject && last > 0 && screen.problem.value.hasFaceArray && <Nets subject={subject} save={save} />}
          {(run || isBuild) && (
            <div class="row">
              <span class="aside">{share().onScreen}</span>
              <Button icon="download" onClick={savePicture}>
                {share().savePicture}
              </Button>
            </div>
          )}
          {children}
        </div>
      </details>
      <div class="row gif">{subject && isRange && <GifButton subject={subject} save={save} />}</div>
      {saved && <Saved {...saved} />}
    </div>
  );
}
