// Draws the icon files of the three systems from icon.svg.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { launchBrowser } from '../tests/e2e/support/browser';

const ICO_SIZES = [16, 32, 48, 256];
const ICNS_TYPES = { ic11: 32, ic07: 128, ic08: 256, ic09: 512 };

const browser = await launchBrowser();
const svg = readFileSync('src-renderer/public/icon.svg', 'utf8');

async function drawPng(size: number): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  return page.screenshot({ omitBackground: true });
}

async function drawIco(): Promise<Buffer> {
  const images = await Promise.all(ICO_SIZES.map(async (size) => ({ size, png: await drawPng(size) })));
  let offset = 6 + 16 * images.length;
  const directory = images.map(({ size, png }) => {
    // Width and height (0 is 256), no palette, one plane, 32 bits a pixel; then length and place.
    const entry = Buffer.concat([Buffer.from([size % 256, size % 256, 0, 0, 1, 0, 32, 0])], 16);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
    return entry;
  });
  const header = Buffer.from([0, 0, 1, 0, images.length, 0]);
  return Buffer.concat([header, ...directory, ...images.map(({ png }) => png)]);
}

async function drawIcns(): Promise<Buffer> {
  const blocks = Object.entries(ICNS_TYPES).map(async ([type, size]) => icnsBlock(type, await drawPng(size)));
  return icnsBlock('icns', Buffer.concat(await Promise.all(blocks)));
}

function icnsBlock(type: string, body: Buffer): Buffer {
  const header = Buffer.concat([Buffer.from(type)], 8);
  header.writeUInt32BE(header.length + body.length, 4);
  return Buffer.concat([header, body]);
}

mkdirSync('packaging/icons', { recursive: true });
writeFileSync('src-renderer/public/icon.png', await drawPng(512));
writeFileSync('packaging/icons/icon.ico', await drawIco());
writeFileSync('packaging/icons/icon.icns', await drawIcns());
await browser.close();
