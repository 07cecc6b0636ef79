// A browser may take the WebGL context away at any time, and give it back empty.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {frames, jumpUntilSaved, launch, loaded, open, pack, press, screenshot, serve, smallGame, state,
        stored} from './harness.js';

const folder = pack(smallGame());

/** Takes the context away, and returns a function that gives it back. Each waits for the browser's event. */
async function lose(/** @type {import('./harness.js').Tab} */ tab) {
    const restore = await tab.evaluateHandle(async () => {
        const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
        const extension = /** @type {WEBGL_lose_context} */ (
            canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context'));
        const event = (/** @type {string} */ name) => new Promise((done) => canvas.addEventListener(name, done));
        extension.loseContext();
        await event('webglcontextlost');
        return async () => {
            extension.restoreContext();
            await event('webglcontextrestored');
        };
    });
    return () => restore.evaluate((each) => each());
}

for (const name of /** @type {const} */ (['chromium', 'firefox'])) {
    test(`${name} stands still while the context is lost, and then plays on`, async (t) => {
        const site = await serve({'/': folder});
        t.after(site.close);
        const browser = await launch(name);
        t.after(() => browser.close());
        const tab = await open(browser, site.origin);
        await loaded(tab);

        // On the title screen, and with no frame between the loss and the return.
        await (await lose(tab))();
        const saved = await jumpUntilSaved(tab);
        await frames(tab, 60);
        const before = await screenshot(tab, `${name}-context-kept`);

        // If the game ran, this would save again and then walk out of the save point's reach.
        const restore = await lose(tab);
        await press(tab, 'KeyC');
        await tab.keyboard.down('ArrowRight');
        await frames(tab, 90);
        await tab.keyboard.up('ArrowRight');
        await frames(tab, 2);
        await restore();
        await frames(tab, 30);
        assert.deepEqual(await stored(tab, 'slot1.yaml'), [saved]);

        const after = await screenshot(tab, `${name}-context-restored`);
        assert.ok(after.length > before.length * 0.8, 'the picture has all its art');
        await jumpUntilSaved(tab);
        assert.equal(await state(tab), 'playing');
        // A browser notes the loss, and the deleting of handles that outlived it.
        const expected = /context.*(lost|restored)|delete\w*: object .* context/i;
        assert.deepEqual(tab.complaints.filter((line) => !expected.test(line)), []);
    });
}
