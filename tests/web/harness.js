// What the tests of the web player share: packing a game, serving it on loopback, and driving a real browser.
// Each NAME.test.js here runs under node:test, one file at a time. Screenshots go to build/web/tests.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import puppeteer from 'puppeteer-core';

/** @typedef {import('puppeteer-core').Page} Tab */
/** @typedef {Tab | import('puppeteer-core').Frame} View */
/** @typedef {import('puppeteer-core').KeyInput} Key */

export {sleep};
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const TREFOIL = process.env.TREFOIL ?? path.join(ROOT, 'build/trefoil');
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120000);

/** A folder that lasts as long as the test file. */
export const SCRATCH = fs.mkdtempSync(path.join(os.tmpdir(), 'trefoil-web-'));
process.on('exit', () => fs.rmSync(SCRATCH, {recursive: true, force: true}));

/** Packs a game into a new folder, and returns that. */
export function pack(/** @type {string} */ game) {
    const folder = path.join(fs.mkdtempSync(path.join(SCRATCH, 'pack-')), 'site');
    execFileSync(TREFOIL, ['pack', game, '--for', 'web', '-o', folder]);
    return folder;
}

/** Writes a game's files, by name, into a new folder, and returns that. */
export function write(/** @type {Record<string, string>} */ files) {
    const folder = fs.mkdtempSync(path.join(SCRATCH, 'game-'));
    for (const [name, text] of Object.entries(files)) {
        fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
        fs.writeFileSync(path.join(folder, name), text);
    }
    return folder;
}

export const SMALL_ROOM = `format: 1
spawn: [0, 0, 0]
objects: [{type: save_point, name: save, at: [0, 0, 1.2]}]
solids: [{min: [-9, -1, -4], max: [9, 0, 4]}]
`;

/** A game that is quick to draw, and in which the first jump saves. */
export function smallGame(id = 'small', title = 'Small') {
    return write({
        'game.yaml': `format: 1\nid: ${id}\ntitle: ${JSON.stringify(title)}\nstart: yard\nparty: [bee]\n`,
        'rooms/yard.yaml': SMALL_ROOM,
    });
}

/**
 * Serves folders as the plainest host would: no compression, and a type only for pages and scripts.
 * `site.meddle` may answer a request itself and return true, or hold it back by taking its time.
 * @param {Record<string, string>} folders by the path that each is served at, such as '/a/b/'
 */
export async function serve(folders) {
    const site = {
        origin: '',
        /** @type {{path: string, bytes: number}[]} */
        sent: [],
        /** @type {(path: string, response: http.ServerResponse, body: Buffer) => unknown} */
        meddle: () => false,
        close() {
            server.closeAllConnections();
            server.close();
        },
    };
    /** @type {Record<string, string>} */
    const types = {'.html': 'text/html', '.js': 'text/javascript'};
    const server = http.createServer(async (request, response) => {
        const name = decodeURIComponent(new URL(request.url ?? '', site.origin).pathname).replace(/\/$/, '/index.html');
        const top = Object.keys(folders).find((each) => name.startsWith(each));
        const file = top && path.join(folders[top], name.slice(top.length));
        if (!file || !fs.existsSync(file)) {
            return response.writeHead(404).end();
        }
        const body = fs.readFileSync(file);
        if ((await site.meddle(name, response, body)) !== true) {
            site.sent.push({path: name, bytes: body.length});
            response.writeHead(200, {'Content-Type': types[path.extname(file)] ?? 'text/plain'}).end(body);
        }
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
    site.origin = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`;
    return site;
}

/**
 * Starts Debian's browser with a profile of its own. Both draw faster through Mesa on the display that `run` makes.
 * @param {'chromium' | 'firefox'} name
 * @param {string[]} [more] arguments
 */
export function launch(name = 'chromium', more = []) {
    const common = {defaultViewport: {width: 640, height: 360}, timeout: PATIENCE_MS};
    if (name === 'firefox') {
        return puppeteer.launch({...common, browser: 'firefox', executablePath: '/usr/bin/firefox-esr', headless: false,
                                 args: more, extraPrefsFirefox: {'webgl.force-enabled': true}});
    }
    const args = ['--use-angle=gl', '--ignore-gpu-blocklist', '--enable-gpu', ...more];
    // Chromium's sandbox cannot start as root, or in most containers.
    return puppeteer.launch({...common, executablePath: '/usr/bin/chromium', args: ['--no-sandbox', ...args]});
}

/**
 * Opens a tab. `complaints` gathers what the engine writes to standard error, and any uncaught error.
 * @param {{newPage(): Promise<Tab>}} browser or one of its contexts
 * @param {string} url
 * @param {(tab: Tab) => unknown} [prepare] runs before the page loads
 */
export async function open(browser, url, prepare) {
    const tab = Object.assign(await browser.newPage(), {complaints: /** @type {string[]} */ ([])});
    tab.setDefaultTimeout(PATIENCE_MS);
    tab.on('pageerror', (error) => tab.complaints.push(String(error)));
    tab.on('console', (line) => {
        if (/^(warn|error)/.test(line.type()) && !/ScriptProcessorNode|AudioContext|GPU stall/.test(line.text())) {
            tab.complaints.push(line.text());
        }
    });
    await prepare?.(tab);
    await tab.goto(url);
    return tab;
}

/** All that the page says in words. */
export const words = (/** @type {View} */ view) => view.evaluate(() => document.body.innerText);

/** One of loading, playing, waiting, asking, ended and failed. */
export const state = (/** @type {View} */ view) => view.evaluate(() => document.body.dataset.state);

/** Repeats `step` until it gives something true, and returns that. @template T @param {() => T} step */
export async function until(step, what = String(step)) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
        const result = await step();
        if (result) {
            return result;
        }
    }
    assert.fail(`never happened: ${what}`);
}

/** Waits for a state, and fails at once with the page's words if the page does. */
export async function reach(/** @type {View} */ view, /** @type {string} */ wanted) {
    await until(async () => [wanted, 'failed'].includes(String(await state(view))), wanted);
    assert.equal(await state(view), wanted, await words(view));
}

/** Waits until the game is playing, and all of it has arrived. */
export async function loaded(/** @type {View} */ view) {
    await reach(view, 'playing');
    await view.waitForSelector('body[data-downloaded]');
    await frames(view, 2);
}

/** Waits for some frames, each of at least a tick. Time alone would not do on a slow machine. */
export function frames(/** @type {View} */ view, /** @type {number} */ count) {
    return view.evaluate(async (left) => {
        while (left-- > 0) {
            await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 17));
        }
    }, count);
}

/** Presses keys, one after another. */
export async function press(/** @type {Tab} */ tab, /** @type {Key[]} */ ...keys) {
    for (const key of keys) {
        await tab.keyboard.down(key);
        await frames(tab, 2);
        await tab.keyboard.up(key);
        await frames(tab, 2);
    }
}

/** The text of each stored file whose key ends like this, such as 'slot1.yaml'. */
export function stored(/** @type {View} */ view, ending = '') {
    return view.evaluate((end) => Object.keys(localStorage).filter((key) => key.endsWith(end)).sort()
        .map((key) => localStorage[key].replace(/^\d+ /, '')), ending);
}

/** From the title screen on, jumps until slot 1 changes, and returns its text. */
export async function jumpUntilSaved(/** @type {Tab} */ tab, /** @type {View} */ view = tab) {
    const before = await stored(view, 'slot1.yaml');
    return until(async () => {
        await press(tab, 'KeyC');
        return (await stored(view, 'slot1.yaml')).find((text) => !before.includes(text));
    }, 'a save');
}

/** Writes NAME.png, and returns its bytes. */
export async function screenshot(/** @type {Tab} */ tab, /** @type {string} */ name) {
    const folder = path.join(ROOT, 'build/web/tests');
    fs.mkdirSync(folder, {recursive: true});
    return Buffer.from(await tab.screenshot({path: `${folder}/${name}.png`}));
}
