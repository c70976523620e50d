// Pictures and tables for a post, of the current step or a range of steps.
import './figures/saved.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, CopyButton } from '../../ui/common/Button';
import { NumberField } from '../../ui/common/NumberField';
import { useCatalogue, usePage, useWords } from '../../ui/context';
import { saveFile } from '../../ui/files';
import { gifOf, MOST_GIF_STEPS } from './figures/gif';
import { netsAsSvg, pngOf } from './figures/nets';
import { pictureOf } from './figures/picture';
import type { Subject } from './figures/subject';
import { asHtml, asMarkdown, MOST_TABLE_STEPS, stepTable } from './figures/table';
import { SHARE } from './words';

const FIRST_RANGE = 8;

type SavePicture = (name: string, picture: Blob) => void;

/** The picture that was saved last. KakaoTalk's browser saves no blob, but keeps a picture that is held down. */
function Saved({ name, picture }: { name: string; picture: Blob }) {
  const { stage } = useWords();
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
      <img
        src={address}
        alt={name}
        onLoad={({ currentTarget }) => currentTarget.parentElement?.scrollIntoView({ block: 'nearest' })}
      />
      <figcaption class="aside">{stage.holdToKeep}</figcaption>
    </figure>
  );
}

function useSubject(from: number, to: number): Subject | undefined {
  const { screen, settings } = usePage();
  const run = screen.run.value;
  const array = { order: settings.faceOrder.value, firstSlot: settings.firstSlot.value };
  const { camera, isUnfolded = false } = screen.viewState.value;
  const viewing = { tower: screen.tower.value, camera, isUnfolded, isDark: settings.isDark.value };
  const share = useCatalogue(SHARE);
  return run && { run, rival: screen.rival.value, from, to, words: settings.words.value, share, ...array, ...viewing };
}

function GifButton({ subject, save }: { subject: Subject; save: SavePicture }) {
  const share = useCatalogue(SHARE);
  const [progress, setProgress] = useState<number>();
  const job = useRef<AbortController>(undefined);
  const cancel = () => job.current?.abort();
  const { screen } = usePage();

  async function make(): Promise<void> {
    job.current = new AbortController();
    const { signal } = job.current;
    // Another input frees the run that is being drawn. Closing the panel does not stop the job.
    const isWanted = () => !signal.aborted && screen.run.value === subject.run && screen.rival.value === subject.rival;
    setProgress(0);
    const gif = await gifOf(subject, isWanted, setProgress);
    setProgress(undefined);
    if (gif)
      save(`${screen.edition.value}-steps-${subject.from}-${subject.to}.gif`, new Blob([gif], { type: 'image/gif' }));
  }

  if (progress === undefined) {
    return (
      <Button
        key="make"
        icon="download"
        testId="save-gif"
        disabled={subject.to - subject.from >= MOST_GIF_STEPS}
        onClick={make}
      >
        GIF
      </Button>
    );
  }
  return (
    <>
      <progress aria-label={share.makingGif} value={progress} />
      <Button key="cancel" onClick={cancel}>
        {share.cancel}
      </Button>
    </>
  );
}

/** The steps that a GIF and a table are of. */
function useRange() {
  const { screen, tracks } = usePage();
  const last = screen.lastStep.value;
  const start = last <= FIRST_RANGE ? Math.min(1, last) : Math.max(1, tracks.step.value);
  const [from, setFrom] = useState(start);
  const [to, setTo] = useState(Math.min(last, start + FIRST_RANGE - 1));
  const [invalid, setInvalid] = useState({ from: false, to: false });
  return { from, setFrom, to, setTo, invalid, setInvalid, isRange: from <= to && !invalid.from && !invalid.to };
}

function RangeFigures({
  range,
  subject,
  save,
}: {
  range: ReturnType<typeof useRange>;
  subject: Subject;
  save: SavePicture;
}) {
  const { screen, tracks } = usePage();
  const share = useCatalogue(SHARE);
  const last = screen.lastStep.value;
  const current = tracks.step.value;
  const { from, setFrom, to, setTo, invalid, setInvalid, isRange } = range;
  const netStep = Math.max(1, current);
  const nets = () => netsAsSvg({ ...subject, from: netStep, to: netStep });
  const netName = `${screen.edition.value}-net-${netStep}`;
  const field = (end: 'from' | 'to', value: number, onChange: (step: number) => void) => (
    <NumberField
      label={share[end]}
      value={value}
      min={0}
      max={last}
      onChange={onChange}
      onValidity={(isValid) => setInvalid({ ...invalid, [end]: !isValid })}
    />
  );
  return (
    <>
      <div class="row range">
        {field('from', from, setFrom)}
        {field('to', to, setTo)}
      </div>
      {isRange && to - from < MOST_TABLE_STEPS && (
        <div class="row">
          <span class="aside">{share.table}</span>
          <CopyButton label="Markdown" text={() => asMarkdown(stepTable(subject))} />
          <CopyButton label="HTML" text={() => asHtml(stepTable(subject))} />
        </div>
      )}
      {!isRange && <p class="message note">{share.badRange(last)}</p>}
      {isRange && to - from >= MOST_GIF_STEPS && (
        <p class="message note">{share.longRange(MOST_GIF_STEPS, MOST_TABLE_STEPS)}</p>
      )}
      {last > 0 && screen.problem.value.hasFaceArray && (
        <div class="row">
          <span class="aside">{share.nets(netStep)}</span>
          <Button label={share.netAs('PNG')} onClick={async () => save(`${netName}.png`, await pngOf(nets()))}>
            PNG
          </Button>
          <Button label={share.netAs('SVG')} onClick={() => saveFile(`${netName}.svg`, nets())}>
            SVG
          </Button>
        </div>
      )}
    </>
  );
}

/** The panel's one fold, which ends with `children`. The GIF's button stands beside it, where scripts find it. */
export function Figures({ isPictureOnly, children }: { isPictureOnly: boolean; children: ComponentChildren }) {
  const { screen, tracks, navigation } = usePage();
  const share = useCatalogue(SHARE);
  const isBuild = navigation.view.value === 'build';
  const [saved, setSaved] = useState<{ name: string; picture: Blob }>();
  const range = useRange();
  const shown = useSubject(range.from, range.to);
  const subject = isPictureOnly ? undefined : shown;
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
        <summary>{share.more}</summary>
        <div>
          {subject && <RangeFigures range={range} subject={subject} save={save} />}
          {(shown || isBuild) && (
            <div class="row">
              <span class="aside">{share.onScreen}</span>
              <Button icon="download" onClick={savePicture}>
                {share.savePicture}
              </Button>
            </div>
          )}
          {children}
        </div>
      </details>
      <div class="row gif">{subject && range.isRange && <GifButton subject={subject} save={save} />}</div>
      {saved && <Saved {...saved} />}
    </div>
  );
}
