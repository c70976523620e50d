// Pictures and tables for a post, of the current step or a range of steps.
import './figures/saved.css';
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
  const { tower, camera, isUnfolded = false } = screen.viewState.value;
  const viewing = { tower, camera, isUnfolded, isDark: settings.isDark.value };
  const share = useCatalogue(SHARE);
  return run && { run, rival: screen.rival.value, from, to, words: settings.words.value, share, ...array, ...viewing };
}

function GifButton({ subject, name, save }: { subject: Subject; name: string; save: SavePicture }) {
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
    if (gif) save(`${name}.gif`, new Blob([gif], { type: 'image/gif' }));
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

function RangeFigures({ save }: { save: SavePicture }) {
  const { screen, tracks } = usePage();
  const share = useCatalogue(SHARE);
  const last = screen.lastStep.value;
  const current = tracks.step.value;
  const start = last <= FIRST_RANGE ? Math.min(1, last) : Math.max(1, current);
  const [from, setFrom] = useState(start);
  const [to, setTo] = useState(Math.min(last, start + FIRST_RANGE - 1));
  const [invalid, setInvalid] = useState({ from: false, to: false });
  const subject = useSubject(from, to);
  if (!subject) return null;
  const isRange = from <= to && !invalid.from && !invalid.to;
  const name = `${screen.edition.value}-steps-${from}-${to}`;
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
      {last > 0 && !screen.problem.value.Legend && (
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
      <div class="row range">
        {field('from', from, setFrom)}
        {field('to', to, setTo)}
        {isRange && <GifButton subject={subject} name={name} save={save} />}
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
    </>
  );
}

export function Figures({ isPictureOnly }: { isPictureOnly: boolean }) {
  const { screen, tracks, navigation } = usePage();
  const share = useCatalogue(SHARE);
  const isBuild = navigation.view.value === 'build';
  const [saved, setSaved] = useState<{ name: string; picture: Blob }>();
  if (!screen.run.value && !isBuild) return null;
  const save: SavePicture = (name, picture) => {
    saveFile(name, picture);
    setSaved({ name, picture });
  };
  const savePicture = async () => {
    const name = isBuild ? 'roll' : `${screen.edition.value}-step-${tracks.step.value}`;
    save(`${name}.png`, await pictureOf([...document.querySelectorAll<HTMLCanvasElement>('main .stage canvas')]));
  };
  return (
    <>
      <h2>{share.figures}</h2>
      <div class="row">
        <span class="aside">{share.onScreen}</span>
        <Button icon="download" onClick={savePicture}>
          {share.savePicture}
        </Button>
      </div>
      {!isPictureOnly && <RangeFigures key={screen.run.value} save={save} />}
      {saved && <Saved {...saved} />}
    </>
  );
}
