// The example in each browser, from the title screen to a save and back.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';
import {ROOT, SCRATCH, frames, jumpUntilSaved, launch, loaded, open, pack, press, reach, screenshot, serve, state,
        stored, until} from './harness.js';

// A walk across the village would depend on the machine's speed, so its save point is moved to where the game starts.
const game = path.join(SCRATCH, 'example');
fs.cpSync(path.join(ROOT, 'games/example'), game, {recursive: true});
const village = path.join(game, 'rooms/village.yaml');
const text = fs.readFileSync(village, 'utf8');
fs.writeFileSync(village, text.replace(/(type: save_point, name: save, at: )\[.*?\]/, '$1[-13, 0, 0.2]'));
const folder = pack(game);

/** @type {{file: string, stage: number}[]} */
const parts = JSON.parse(fs.readFileSync(path.join(folder, 'game.json'), 'utf8')).parts;
const isLate = (/** @type {string} */ name) => parts.some((part) => part.stage > 0 && name.endsWith(part.file));

test('the engine is at most 1.5 MB gzipped', (t) => {
    const bytes = ['page.js', 'player.js', 'player.wasm']
        .reduce((sum, name) => sum + gzipSync(fs.readFileSync(path.join(folder, name))).length, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= 1.5e6);
});

for (const name of /** @type {const} */ (['chromium', 'firefox'])) {
    test(`${name} plays the example, saves, reloads and continues`, async (t) => {
        const site = await serve({'/jam entries/é/': folder});
        t.after(site.close);
        const browser = await launch(name);
        t.after(() => browser.close());

        // The title shows while all else is held back, and a new game waits for its art.
        let release = () => {};
        const released = new Promise((resolve) => (release = () => resolve(false)));
        site.meddle = (file) => isLate(file) && released;
        /** @type {string[]} */
        const asked = [];
        const tab = await open(browser, `${site.origin}/jam entries/é/`,
                               (each) => each.on('request', (request) => asked.push(request.url())));
        await reach(tab, 'playing');
        const bytes = site.sent.reduce((sum, each) => sum + each.bytes, 0);
        const time = Math.round(await tab.evaluate(() => performance.now()));
        t.diagnostic(`the title after ${bytes} bytes and ${time} ms`);
        await frames(tab, 20);
        assert.ok((await screenshot(tab, `${name}-title`)).length > 30000, 'the picture is not blank');
        await until(async () => (await press(tab, 'KeyC'), (await state(tab)) === 'waiting'));
        await screenshot(tab, `${name}-waiting`);
        release();
        await loaded(tab);

        await tab.keyboard.down('KeyX'); // skips the opening scene
        await frames(tab, 60);
        await tab.keyboard.up('KeyX');
        const first = await jumpUntilSaved(tab);
        assert.match(first, /village_woke/);
        await screenshot(tab, `${name}-saved`);

        await tab.reload();
        await loaded(tab);
        await screenshot(tab, `${name}-reloaded`);
        await jumpUntilSaved(tab);
        // A new game in the slot would have kept the first save aside.
        assert.equal((await stored(tab)).length, 1);

        assert.deepEqual(tab.complaints, []);
        assert.deepEqual(asked.filter((url) => !url.startsWith(site.origin + '/jam') && !url.startsWith('data:')), []);
        assert.ok(bytes <= 3e6, `the title took ${bytes} bytes`);
    });
}
