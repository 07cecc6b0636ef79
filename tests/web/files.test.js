// The engine has its own ways of decoding text and comparing names on the web; see ports/web/smaller.c.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {test} from 'node:test';
import {ROOT, SMALL_ROOM, frames, jumpUntilSaved, launch, loaded, open, pack, screenshot, serve,
        write} from './harness.js';

const utf16 = (/** @type {string} */ text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

test('files in UTF-16, a name with decomposed accents, and pictures and sounds of each format load', async (t) => {
    const formats = path.join(ROOT, 'tests/player/formats');
    const pictures = fs.readdirSync(formats).filter((name) => !/^(tone|cmyk)/.test(name));
    const sounds = ['flac', 'mp3', 'opus'];
    const game = write(Object.fromEntries(
        pictures.map((name, i) => [`looks/p${i}/look.yaml`, `clips: {idle: {frames: [${name}]}}\n`])));
    pictures.forEach((name, i) => fs.cpSync(path.join(formats, name), path.join(game, `looks/p${i}`, name)));
    sounds.forEach((kind) => fs.cpSync(path.join(formats, `tone.${kind}`), path.join(game, `sounds/${kind}.${kind}`)));
    const room = `${SMALL_ROOM}# ${'日本語 '.repeat(999)}\non_enter: [${sounds.map((kind) => `{sound: ${kind}}`)}]\n` +
        `scenery: [${pictures.map((_, i) => `{look: p${i}, at: [${2 * i - 5}, 0, -2]}`)}]\n`;
    fs.mkdirSync(path.join(game, 'rooms'));
    fs.writeFileSync(path.join(game, 'rooms/e\u0301te\u0301.yaml'), utf16(room).swap16());
    fs.writeFileSync(path.join(game, 'game.yaml'),
                     utf16('format: 1\nid: wide\ntitle: Wide # 🐝\nstart: \u00C9t\u00E9\nparty: [bee]\n'));

    const site = await serve({'/': pack(game)});
    t.after(site.close);
    const browser = await launch();
    t.after(() => browser.close());
    const tab = await open(browser, `${site.origin}/`);
    await loaded(tab);
    assert.match(await jumpUntilSaved(tab), /game: "wide"/);
    await frames(tab, 20);
    await screenshot(tab, 'formats');
    assert.deepEqual(tab.complaints, []);
});
