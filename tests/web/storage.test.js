// Saves and settings in the browser's storage.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';
import {TREFOIL, frames, jumpUntilSaved, launch, loaded, open, pack, press, screenshot, serve, smallGame, state,
        stored, until, words} from './harness.js';

const game = smallGame('one');
const table = execFileSync(TREFOIL, ['strings', game], {encoding: 'utf8'});
fs.mkdirSync(path.join(game, 'strings'));
fs.writeFileSync(path.join(game, 'strings/fr.csv'), table.replace('"Small",""', '"Small","Petit"'));
const one = pack(game);
const site = await serve({'/one/': one, '/moved/': one, '/two/': pack(smallGame('two'))});
const browser = await launch();
after(() => (site.close(), browser.close()));

/** A visitor with empty storage, as a function that opens a tab. */
async function visitor(/** @type {import('node:test').TestContext} */ t) {
    const context = await browser.createBrowserContext();
    t.after(() => context.close());
    return async (/** @type {string} */ where, /** @type {Parameters<typeof open>[2]} */ prepare) => {
        const tab = await open(context, site.origin + where, prepare);
        await loaded(tab);
        return tab;
    };
}

/** From the title screen. */
async function lowerMusic(/** @type {import('./harness.js').Tab} */ tab) {
    const [before] = await stored(tab, 'settings.yaml');
    await press(tab, 'Escape', 'KeyC', 'ArrowLeft');
    const text = await until(async () => (await stored(tab, 'settings.yaml')).find((each) => each !== before));
    return Number(/music: (\d+)/.exec(text)?.[1]);
}

test('a save outlasts its tab and a new address, and another game does not see it', async (t) => {
    const visit = await visitor(t);
    const first = await visit('/one/');
    await jumpUntilSaved(first);
    await first.close();

    // A new game in a used slot would keep the old save aside, and so would one that had met a stranger's.
    const moved = await visit('/moved/');
    const save = await jumpUntilSaved(moved);
    assert.deepEqual(await stored(moved), [save]);
    await moved.close();
    const other = await visit('/two/');
    const own = await jumpUntilSaved(other);
    assert.deepEqual(await stored(other), [save, own]);
});

test('settings outlast a reload, and belong to one game', async (t) => {
    const visit = await visitor(t);
    const tab = await visit('/one/');
    const once = await lowerMusic(tab);
    await tab.reload();
    await loaded(tab);
    assert.ok((await lowerMusic(tab)) < once);
    await tab.close();
    const other = await visit('/two/');
    await press(other, 'Escape', 'KeyC', 'ArrowLeft');
    await until(async () => (await stored(other, 'settings.yaml')).length === 2);
    assert.match((await stored(other, 'settings.yaml'))[1], new RegExp(`music: ${once}\\b`));
});

test('a language is offered, and is used after a reload', async (t) => {
    const tab = await (await visitor(t))('/one/');
    await press(tab, 'Escape', 'KeyC', 'ArrowUp', 'ArrowRight');
    await until(async () => /language: "?fr/.test((await stored(tab, 'settings.yaml')).join()));
    await tab.reload();
    await loaded(tab);
    assert.equal(await tab.title(), 'Petit');
});

test('a save after a rewind is of an earlier time', async (t) => {
    const tab = await (await visitor(t))('/one/');
    const ticks = (/** @type {string} */ save) => Number(/^ticks: (\d+)/m.exec(save)?.[1]);
    await jumpUntilSaved(tab);
    await frames(tab, 100);
    const late = ticks(await jumpUntilSaved(tab));
    await tab.keyboard.down('Backspace');
    await frames(tab, 100);
    await tab.keyboard.up('Backspace');
    assert.ok(ticks(await jumpUntilSaved(tab)) < late);
});

test("a second tab keeps the first one's save aside, as a second window does", async (t) => {
    const visit = await visitor(t);
    const late = await visit('/one/');
    const early = await visit('/one/');
    await jumpUntilSaved(early);
    await frames(early, 40);
    const [save] = await stored(early);
    await early.close();
    await late.bringToFront();
    await jumpUntilSaved(late);
    assert.equal((await stored(late)).length, 2);
    assert.ok((await stored(late)).includes(save));
});

test('when storage is full, the player is told and the earlier save stays', async (t) => {
    const tab = await (await visitor(t))('/one/');
    await jumpUntilSaved(tab);
    await tab.reload();
    await loaded(tab);
    // Without its time's digits the item is shorter, so the next needs more room.
    await tab.evaluate(() => {
        const [key] = Object.keys(localStorage);
        localStorage[key] = localStorage[key].replace(/^\d+/, '1');
        for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
            try {
                filler = localStorage.filler = filler + 'x'.repeat(size);
            } catch {
                continue;
            }
        }
    });
    const before = await stored(tab, '.yaml');
    await until(async () => (await press(tab, 'KeyC'), /is full/.test(await words(tab))));
    await frames(tab, 10);
    await screenshot(tab, 'storage-full');
    assert.equal(await state(tab), 'playing');
    assert.deepEqual(await stored(tab, '.yaml'), before);
});

test('where storage is refused, the player is told, and can play', async (t) => {
    const tab = await (await visitor(t))('/one/', (each) => each.evaluateOnNewDocument(() => {
        Object.defineProperty(window, 'localStorage', {
            get() {
                throw new DOMException('Access is denied for this document.', 'SecurityError');
            },
        });
    }));
    assert.match(await words(tab), /cannot be saved/);
    await until(async () => (await press(tab, 'KeyC'), tab.complaints.some((line) => line.startsWith('not saved'))));
    await screenshot(tab, 'storage-refused');
});
