// The page around the game: its size, focus and sound, and what it says when something goes wrong.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {ROOT, SMALL_ROOM, frames, jumpUntilSaved, launch, loaded, open, pack, press, reach, screenshot, serve,
        smallGame, state, stored, until, words, write} from './harness.js';

const TITLE = '</title><b>"Tom" & Zoë\'s $& @TITLE@';
const game = smallGame('page', TITLE);
fs.appendFileSync(path.join(game, 'game.yaml'), 'title_music: tune\n');
fs.cpSync(path.join(ROOT, 'games/example/music/title.ogg'), path.join(game, 'music/tune.ogg'));
const folder = pack(game);
const lone = write({'yard.yaml': SMALL_ROOM + 'on_enter: {run: Hello}\n',
                    'yard.yarn': 'title: Hello\n---\nHi.\n===\n'});
const site = await serve({'/game/': folder, '/lone/': pack(path.join(lone, 'yard.yaml'))});
const host = await serve({'/': write({
    'index.html': `<body style="height: 3000px"><iframe src="${site.origin}/game/" width="480" height="270">`,
})});
const browser = await launch();
after(() => (site.close(), host.close(), browser.close()));

/** @type {{file: string, stage: number}[]} */
const parts = JSON.parse(fs.readFileSync(path.join(folder, 'game.json'), 'utf8')).parts;
const fileOf = (/** @type {number} */ stage) => String(parts.find((part) => part.stage === stage)?.file);

/**
 * @param {import('node:test').TestContext} t
 * @param {Parameters<typeof open>[2]} [prepare]
 */
async function visit(t, url = `${site.origin}/game/`, prepare = undefined) {
    const context = await browser.createBrowserContext();
    t.after(() => ((site.meddle = () => false), context.close()));
    return open(context, url, prepare);
}

/** Has the page note, in `loudest`, the loudest sample that it has mixed. */
const eavesdrop = (/** @type {import('./harness.js').Tab} */ tab) => tab.evaluateOnNewDocument(() => {
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...sizes) {
        const node = create.apply(this, sizes);
        Object.assign(window, {speakers: this, loudest: 0});
        setTimeout(() => node.addEventListener('audioprocess', (event) => {
            window.loudest = Math.max(window.loudest, ...event.outputBuffer.getChannelData(0));
        }));
        return node;
    };
});

test('the title stays text, and the canvas fits any window and density', async (t) => {
    const tab = await visit(t);
    await loaded(tab);
    assert.equal(await tab.title(), TITLE);
    assert.equal(await tab.$eval('h1', (h1) => h1.textContent), TITLE);
    for (const [width, height, deviceScaleFactor] of [[300, 500, 2], [700, 200, 1], [700, 200, 1.5]]) {
        await tab.setViewport({width, height, deviceScaleFactor});
        const wanted = [width, height, width * deviceScaleFactor, height * deviceScaleFactor].join();
        await until(async () => wanted ===
            await tab.$eval('canvas', (it) => [it.clientWidth, it.clientHeight, it.width, it.height].join()), wanted);
        await frames(tab, 2);
        await screenshot(tab, `size-${width}x${height}`);
    }
});

test('a track starts when it arrives, and a hidden page is silent and still', async (t) => {
    let release = () => {};
    const released = new Promise((resolve) => (release = () => resolve(false)));
    site.meddle = (file) => file.endsWith(fileOf(2)) && released;
    const tab = await visit(t, undefined, eavesdrop);
    await reach(tab, 'playing');
    await press(tab, 'KeyQ');
    await tab.waitForFunction(() => window.speakers.state === 'running');
    await frames(tab, 10);
    assert.equal(await tab.evaluate(() => window.loudest), 0);
    release();
    await tab.waitForFunction(() => window.loudest > 0.01);
    assert.deepEqual(tab.complaints, []);

    const other = await tab.browserContext().newPage();
    await other.bringToFront();
    await until(() => tab.evaluate(() => document.hidden && window.speakers.state === 'suspended'));
    await tab.bringToFront();
    await until(() => tab.evaluate(() => window.speakers.state === 'running'));
});

test("in another site's frame, keys work after a click and do not scroll", async (t) => {
    const tab = await visit(t, host.origin);
    const frame = await tab.waitForFrame((each) => each.url().startsWith(site.origin));
    await loaded(frame);
    await screenshot(tab, 'frame');
    await tab.mouse.click(200, 100);
    await jumpUntilSaved(tab, frame);
    await press(tab, 'ArrowDown', 'Space', 'PageDown');
    assert.equal(await tab.evaluate(() => scrollY), 0);
});

test('F11 fills the screen, and the setting follows when the browser leaves it', async (t) => {
    const tab = await visit(t);
    await loaded(tab);
    const setting = async () => /full_screen: (true|on)/.test((await stored(tab, 'settings.yaml')).join());
    await press(tab, 'F11');
    await tab.waitForFunction(() => document.fullscreenElement);
    await until(setting);
    await tab.evaluate(() => document.exitFullscreen());
    await until(async () => !(await setting()));
});

test('a pad plays', async (t) => {
    const tab = await visit(t, undefined, (each) => each.evaluateOnNewDocument(() => {
        const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
        window.pad = {id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 1,
                      axes: [0, 0, 0, 0], buttons};
        navigator.getGamepads = () => [window.pad];
    }));
    await loaded(tab);
    await until(async () => {
        await tab.evaluate(() => {
            const pressed = window.pad.timestamp++ % 2 === 0;
            window.pad.buttons[0] = {pressed, value: Number(pressed)};
        });
        await frames(tab, 3);
        return (await stored(tab, 'slot1.yaml')).length;
    });
});

test('a lone room plays with its script, and Quit offers to play again', async (t) => {
    const tab = await visit(t, `${site.origin}/lone/`);
    await loaded(tab);
    await frames(tab, 20);
    await screenshot(tab, 'lone');
    assert.deepEqual(tab.complaints, []);
    await tab.goto(`${site.origin}/game/`);
    await loaded(tab);
    await press(tab, 'Escape', 'ArrowUp', 'KeyC', 'ArrowRight', 'KeyC');
    await reach(tab, 'ended');
    assert.match(await words(tab), /Play again/);
});

/** @type {Record<string, (response: import('node:http').ServerResponse, body: Buffer) => unknown>} */
const FAULTS = {
    missing: (response) => response.writeHead(404).end(),
    short: (response, body) => response.end(body.subarray(0, body.length / 2)),
    dropped: (response, body) => response.writeHead(200, {'Content-Length': body.length})
        .write(body.subarray(0, 10), () => response.destroy()),
    blank: (response, body) => response.end(Buffer.alloc(body.length)),
};

for (const [file, fault] of [['game.json', 'missing'], ['game.json', 'short'], ['player.wasm', 'dropped'],
                             ['player.wasm', 'short'], ['player.js', 'short'], [fileOf(0), 'blank']]) {
    test(`it says so when ${file} is ${fault}`, async (t) => {
        site.meddle = (name, response, body) => name.endsWith(file) && (FAULTS[fault](response, body), true);
        const tab = await visit(t);
        await reach(tab, 'failed');
        assert.match(await words(tab), /could not be downloaded/);
        assert.ok((await words(tab)).includes(file));
    });
}

test('art that failed to download can be asked for again, and the game plays without its music', async (t) => {
    const breaks = (/** @type {number} */ stage) => (site.meddle = (name, response, body) =>
        name.endsWith(fileOf(stage)) && (FAULTS.dropped(response, body), true));
    breaks(1);
    const tab = await visit(t);
    await reach(tab, 'asking');
    await screenshot(tab, 'download-failed');
    breaks(2);
    await tab.keyboard.press('Enter');
    await loaded(tab);
    assert.match(await words(tab), /music could not be downloaded/);
    await jumpUntilSaved(tab);
});

test('it says so without WebGL 2', async (t) => {
    const plain = await launch('chromium', ['--disable-webgl2']);
    t.after(() => plain.close());
    const tab = await open(plain, `${site.origin}/game/`);
    await reach(tab, 'failed');
    assert.match(await words(tab), /needs WebGL 2/);
});

test('it says so when opened as a file', async (t) => {
    const tab = await visit(t, pathToFileURL(path.join(folder, 'index.html')).href);
    assert.equal(await state(tab), 'failed');
    assert.match(await words(tab), /web server/);
    await screenshot(tab, 'file');
});

test('it says so after a crash', async (t) => {
    const tab = await visit(t);
    await loaded(tab);
    await tab.evaluate(() => {
        WebGL2RenderingContext.prototype.clear = () => {
            throw new WebAssembly.RuntimeError('unreachable');
        };
    });
    await reach(tab, 'failed');
    assert.match(await words(tab), /stopped because of an error/);
});
