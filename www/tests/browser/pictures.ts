// Reads a picture of the die by its faces' colours.
import { faceColour } from '../../src/scene/palette';

const NAMES = ['red', 'pink', 'blue', 'sky', 'amber', 'cream'];
const COLOURS = NAMES.map((name, index) => ({ name, rgb: faceColour(index) }));

/** The colour of each value of 23288's die. */
export const COLOUR_OF = { 1: 'red', 6: 'pink', 5: 'blue', 2: 'sky', 3: 'amber', 4: 'cream' };

/**
 * For each frame that stands still for a while (a PNG has one), the commonest face colour in each region.
 * A region is [left, top, right, bottom], in shares of the picture.
 */
export const facesIn = (page, bytes, type, regions) =>
  page.evaluate(
    async ({ base64, type, regions, colours }) => {
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const stills = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height, duration } = image;
        if (type === 'image/gif' && duration < 800_000) continue;
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(image, 0, 0);
        const commonest = ([left, top, right, bottom]) => {
          const pixels = context.getImageData(
            left * width,
            top * height,
            (right - left) * width,
            (bottom - top) * height,
          ).data;
          const counted = colours.map(({ name, rgb }) => {
            let count = 0;
            for (let at = 0; at < pixels.length; at += 4)
              if (rgb.every((channel, offset) => Math.abs(pixels[at + offset] - channel) < 28)) count++;
            return { name, count };
          });
          const [most] = counted.sort((a, b) => b.count - a.count);
          return most.count > 100 ? most.name : 'none';
        };
        stills.push(regions.map(commonest));
      }
      return {
        stills,
        frames: decoder.tracks.selectedTrack.frameCount,
        loops: decoder.tracks.selectedTrack.repetitionCount,
      };
    },
    { base64: bytes.toString('base64'), type, regions, colours: COLOURS },
  );
