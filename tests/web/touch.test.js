// A phone: real touches, and files that leave the page and come back.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';
import {ROOT, SCRATCH, TREFOIL, frames, launch, loaded, open, pack, screenshot, serve, smallGame, stored, until,
        write} from './harness.js';

// A walk across the village would depend on the machine's speed, so its save point is moved to where the game starts.
const example = path.join(SCRATCH, 'example');
fs.cpSync(path.join(ROOT, 'games/example'), example, {recursive: true});
const village = path.join(example, 'rooms/village.yaml');
fs.writeFileSync(village, fs.readFileSync(village, 'utf8')
    .replace(/(type: save_point, name: save, at: )\[.*?\]/, '$1[-13, 0, 0.2]'));

const site = await serve({'/example/': pack(example), '/small/': pack(smallGame())});
const browser = await launch();
after(() => (site.close(), browser.close()));

/** Where the controls are on a screen of 568 by 320, by their labels. @type {Record<string, [number, number]>} */
const SPOTS = {
    'A': [524, 260], 'B': [475, 202], 'X': [532, 156], 'Y': [474, 114], 'P': [534, 34],
    '>': [110, 216], 'v': [64, 262],
};

/** Opens a game on a phone of its own. */
async function phone(/** @type {import('node:test').TestContext} */ t, /** @type {string} */ game, density = 1) {
    const downloadPath = fs.mkdtempSync(path.join(SCRATCH, 'downloads-'));
    const context = await browser.createBrowserContext({downloadBehavior: {policy: 'allow', downloadPath}});
    t.after(() => context.close());
    const tab = await open(context, `${site.origin}/${game}/`, (each) => each.setViewport(
        {width: 568, height: 320, deviceScaleFactor: density, isMobile: true, hasTouch: true}));
    await loaded(tab);
    const devices = await tab.createCDPSession();

    /** Holds several controls at once. */
    async function hold(/** @type {string} */ labels, count = 2) {
        const touchPoints = [...labels].map((label, id) => ({id, x: SPOTS[label][0], y: SPOTS[label][1]}));
        await devices.send('Input.dispatchTouchEvent', {type: 'touchStart', touchPoints});
        await frames(tab, count);
        await devices.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
        await frames(tab, 2);
    }

    /** Taps controls, one after another. */
    async function tap(/** @type {string} */ labels) {
        for (const label of labels) {
            await hold(label);
        }
    }

    async function drop(/** @type {string} */ file) {
        for (const type of /** @type {const} */ (['dragEnter', 'dragOver', 'drop'])) {
            await devices.send('Input.dispatchDragEvent',
                               {type, x: 280, y: 160, data: {items: [], files: [file], dragOperationsMask: 1}});
        }
        await frames(tab, 10);
    }

    /** Waits for a download, and returns its path. */
    async function downloaded(/** @type {string} */ name) {
        const file = path.join(downloadPath, name);
        await until(() => fs.existsSync(file), name);
        return file;
    }
    return {tab, hold, tap, drop, downloaded};
}

test('fingers play the example to a save, which is downloaded and uploaded, and to a bug report', async (t) => {
    const {tab, hold, tap, downloaded} = await phone(t, 'example');
    await screenshot(tab, 'touch-title');
    await tap('A');
    await frames(tab, 20);
    await hold('B', 60); // skips the opening scene
    const save = await until(async () => (await tap('A'), (await stored(tab, 'slot1.yaml'))[0]), 'a save');
    assert.match(save, /village_woke/);

    await frames(tab, 40);
    await hold('>B', 5);
    await frames(tab, 60);
    await tap('PYXA');
    const report = await downloaded('a-letter-for-spring-report.inputs');
    await screenshot(tab, 'touch-report');
    assert.match(fs.readFileSync(report, 'utf8'), /pad:ability stick=1,0\n[^]*@check/);
    execFileSync(TREFOIL, ['run', example, report], {stdio: ['ignore', 'ignore', 'inherit']}); // throws if it differs

    await tab.reload();
    await loaded(tab);
    await tap('YA');
    const file = await downloaded('a-letter-for-spring-slot1.yaml');
    assert.deepEqual([fs.readFileSync(file, 'utf8')], await stored(tab, 'slot1.yaml'));
    const [chooser] = await Promise.all([tab.waitForFileChooser(), tap('vYA')]);
    await chooser.accept([file]);
    await frames(tab, 10);
    await screenshot(tab, 'touch-import');
    await tap('A');
    assert.deepEqual(await stored(tab, 'slot2.yaml'), [fs.readFileSync(file, 'utf8')]);
    assert.deepEqual(tab.complaints, []);
});

test('a dropped recording plays and saves nothing, and another file is refused', async (t) => {
    const {tab, tap, drop, downloaded} = await phone(t, 'small', 2);
    const files = write({'notes.txt': 'Buy milk\n', 'run.inputs': '@seed 77\n5\n1 jump\n7 left\n'});
    await drop(path.join(files, 'notes.txt'));
    await screenshot(tab, 'touch-refused');
    assert.match(tab.complaints.join(), /notes\.txt/);
    await drop(path.join(files, 'run.inputs'));
    await frames(tab, 80);
    await tap('PYXA');
    assert.match(fs.readFileSync(await downloaded('small-report.inputs'), 'utf8'), /@seed 77\n5\n1 jump\n7 left\n/);
    assert.deepEqual(await stored(tab, 'slot1.yaml'), []);
});

test('fingers alone fill the screen', async (t) => {
    const {tab, tap} = await phone(t, 'small');
    await tap('PAvvA');
    await tab.waitForFunction(() => document.fullscreenElement);
});
