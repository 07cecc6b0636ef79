// The page around the player. It downloads the engine and the game's parts, calls the player's frames, and says in
// words whatever goes wrong. It is no module, because a module does not run from a file and so could not explain that.
(function () {
    'use strict';

    /** @typedef {{file: string, bytes: number}} Download */
    /** @typedef {Download & {into: 'game' | 'defaults', stage: number}} Part */
    /** @typedef {{id: string, title: string, room: string | null, parts: Part[]}} Manifest */

    const [ARRIVED_ALL, ARRIVED_ALL_BUT_MUSIC, ARRIVED_TITLE] = [0, 1, 2]; // see src/media/assets.h
    const NOTE_MS = 12000;
    const SCROLLING_KEYS = /^(Arrow|Page|Home$|End$|Space$)/;

    const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
    const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
    const bar = /** @type {HTMLProgressElement} */ (element('bar'));
    const engine = {version: element('page').dataset.version, bytes: Number(element('page').dataset.bytes)};

    /** @type {Player | undefined} */
    let player;

    // What the page shows.

    /** @typedef {'loading' | 'playing' | 'waiting' | 'asking' | 'ended' | 'failed'} State */
    /** @type {State} */
    let state = 'loading';
    const isOver = () => state === 'ended' || state === 'failed';
    const isRunning = () => state === 'playing' || state === 'waiting';

    function show(/** @type {State} */ next, message = '', detail = '') {
        document.body.dataset.state = state = next;
        element('panel').hidden = next === 'playing';
        bar.hidden = next !== 'loading' && next !== 'waiting';
        element('message').textContent = message;
        element('detail').textContent = detail;
        element('again').hidden = true;
        followFocus();
        followSound();
    }

    function offer(/** @type {string} */ label, /** @type {() => void} */ action) {
        Object.assign(element('again'), {hidden: false, textContent: label, onclick: action});
        element('again').focus({preventScroll: true});
    }

    function fail(/** @type {string} */ message, /** @type {unknown} */ cause = '') {
        if (!isOver()) {
            show('failed', message, cause instanceof Error ? cause.message : String(cause));
            offer('Try again', () => location.reload());
        }
    }

    function crash(/** @type {unknown} */ cause) {
        console.error(cause);
        fail('The game has stopped because of an error. What you last saved is kept.', cause);
    }

    let noteTimer = 0;
    function note(/** @type {string} */ text) {
        Object.assign(element('note'), {hidden: false, textContent: text});
        clearTimeout(noteTimer);
        noteTimer = setTimeout(() => (element('note').hidden = true), NOTE_MS);
    }

    // Downloads.

    const NOT_DOWNLOADED = 'The game could not be downloaded. Check your connection, and try again.';

    /** The bar shows these. @type {Map<string, number>} */
    let received = new Map();

    function startBar(/** @type {Download[]} */ files) {
        received = new Map(files.map(({file}) => [file, 0]));
        bar.max = files.reduce((sum, {bytes}) => sum + bytes, 1);
        bar.value = 0;
    }

    async function request(/** @type {string} */ file, /** @type {RequestCache} */ cache) {
        const response = await fetch(file, {cache});
        if (!response.ok) {
            throw new Error(`the server answered ${response.status}`);
        }
        return response;
    }

    /** Exactly `bytes` bytes, or an error. */
    async function download(/** @type {Download} */ {file, bytes}, /** @type {RequestCache} */ cache) {
        const reader = /** @type {ReadableStream<Uint8Array>} */ ((await request(file, cache)).body).getReader();
        const whole = new Uint8Array(bytes);
        let count = 0;
        for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
            if (count + chunk.value.length > bytes) {
                throw new Error(`it is longer than ${bytes} bytes`);
            }
            whole.set(chunk.value, count);
            count += chunk.value.length;
            if (received.has(file)) {
                bar.value = [...received.set(file, count).values()].reduce((sum, each) => sum + each);
            }
        }
        if (count < bytes) {
            throw new Error(`it ended after ${count} of ${bytes} bytes`);
        }
        return whole;
    }

    /**
     * Tries twice, the second time past the cache, which may hold a bad copy. An error names the file.
     * @template T
     * @param {string} file
     * @param {(cache: RequestCache) => Promise<T>} attempt
     */
    function persist(file, attempt) {
        return attempt('default')
            .catch(() => attempt('reload'))
            .catch((error) => Promise.reject(new Error(`${file.split('?')[0]}: ${error.message}`)));
    }

    /** @returns {Promise<void>} */
    function loadScript(/** @type {string} */ src) {
        return new Promise((resolve, reject) => {
            const onerror = () => reject(new Error('it did not arrive'));
            const onload = () => (typeof createPlayer === 'function' ? resolve() : onerror());
            document.head.append(Object.assign(document.createElement('script'), {src, onload, onerror}));
        });
    }

    /** Compiles from bytes, since compiling from a stream needs the server to know the type of a wasm file. */
    async function loadEngine(/** @type {Download} */ wasm) {
        const [code] = await Promise.all([
            persist(wasm.file, async (cache) => WebAssembly.compile(await download(wasm, cache))),
            persist('player.js', () => loadScript(`player.js?${engine.version}`)),
        ]);
        return createPlayer({
            canvas,
            page,
            onAbort: crash,
            instantiateWasm(imports, ready) {
                WebAssembly.instantiate(code, imports).then(ready).catch(crash);
                return {};
            },
        });
    }

    function loadPart(/** @type {Part} */ part, /** @type {Promise<Player>} */ loading) {
        return persist(part.file, async (cache) => {
            const zip = await download(part, cache);
            const into = await loading;
            if (!isOver()) {
                const address = into._malloc(zip.length);
                if (!address) {
                    throw new Error('there is not enough memory for it');
                }
                into.HEAPU8.set(zip, address);
                if (!into._web_add_part(part.into === 'defaults', address, zip.length)) {
                    throw new Error('it is damaged');
                }
            }
        });
    }

    /** Loads what the title screen did not need. */
    async function loadRest(/** @type {Part[]} */ parts, /** @type {Player} */ into) {
        const loading = Promise.resolve(into);
        const arrive = (/** @type {number} */ arrived) => isOver() || into._web_arrived(arrived);
        const art = parts.filter((part) => part.stage === 1);
        startBar(art);
        while (art.length && !isOver()) {
            try {
                await loadPart(art[0], loading);
                art.shift();
            } catch (error) {
                if (!isOver()) {
                    show('asking', NOT_DOWNLOADED, /** @type {Error} */ (error).message);
                    await new Promise((resolve) => offer('Try again', () => resolve(show('waiting'))));
                }
            }
        }
        let whole = true;
        for (const track of parts.filter((part) => part.stage > 1)) {
            arrive(ARRIVED_ALL_BUT_MUSIC);
            await loadPart(track, loading).catch((error) => {
                console.warn(error.message);
                note('Some music could not be downloaded. The game plays on without it.');
                whole = false;
            });
        }
        arrive(whole ? ARRIVED_ALL : ARRIVED_ALL_BUT_MUSIC);
        document.body.dataset.downloaded = '';
    }

    // The keyboard, the speakers and the screen.

    function followFocus() {
        element('unfocused').hidden = state !== 'playing' || document.hasFocus() || !matchMedia('(hover)').matches;
    }

    /** A browser allows sound only once the player has pressed something. */
    function followSound() {
        const context = player?.SDL2?.audioContext;
        const wanted = isRunning() && !document.hidden;
        if (context && context.state !== 'closed' && wanted !== (context.state === 'running')) {
            (wanted ? context.resume() : context.suspend()).catch(console.warn);
        }
    }

    const fullScreen = {wanted: false, left: false};

    /** A browser allows it only just after a press, so a stored setting takes effect at the first. */
    function followFullScreen() {
        if (fullScreen.wanted && !document.fullscreenElement) {
            document.documentElement.requestFullscreen().catch(() => {});
        } else if (!fullScreen.wanted && document.fullscreenElement) {
            document.exitFullscreen().catch(() => {});
        }
    }

    function onPress() {
        followSound();
        followFullScreen();
    }

    function onKey(/** @type {KeyboardEvent} */ event) {
        if (!isRunning() || event.metaKey) {
            event.stopImmediatePropagation(); // SDL would keep the key from the button, or from the browser
        }
        if (SCROLLING_KEYS.test(event.code) && element('again').hidden && !event.metaKey) {
            event.preventDefault();
        }
        onPress();
    }

    let density = devicePixelRatio;

    /** SDL looks at the pixel density only on a resize, which a move to another screen need not bring. */
    function followDensity() {
        if (density !== devicePixelRatio) {
            density = devicePixelRatio;
            dispatchEvent(new Event('resize'));
        }
    }

    function listen() {
        addEventListener('keydown', onKey, true);
        addEventListener('pointerdown', () => window.focus(), true); // SDL cancels the click that would do it
        addEventListener('pointerup', onPress, true);
        addEventListener('gamepadconnected', onPress);
        addEventListener('focus', followFocus);
        addEventListener('blur', followFocus);
        addEventListener('error', (event) => isRunning() && event.filename.includes('player.') && crash(event.error));
        document.addEventListener('visibilitychange', () => {
            if (document.hidden) {
                dispatchEvent(new Event('blur')); // the game pauses, as it does in a window that is left
            }
            followSound();
        });
        document.addEventListener('fullscreenchange', () => {
            if (!document.fullscreenElement && fullScreen.wanted) {
                Object.assign(fullScreen, {wanted: false, left: true});
            }
        });
    }

    // The player.

    /** @type {Page} */
    const page = {
        storagePrefix: '',
        note,
        storageFailed(full) {
            note(full ? "This browser's storage for the site is full, so that was not saved. Earlier saves are kept."
                      : 'This browser refuses to store anything for the page, so the game cannot be saved.');
        },
        setWaiting(waiting) {
            if (state !== (waiting ? 'waiting' : 'playing') && (isRunning() || state === 'loading')) {
                show(waiting ? 'waiting' : 'playing');
            }
        },
        setFullScreen(full) {
            const refused = full && !document.fullscreenEnabled;
            if (refused) {
                note('Full screen is not allowed on this page.');
            }
            Object.assign(fullScreen, {wanted: full && !refused, left: refused});
            followFullScreen();
        },
        leftFullScreen: () => fullScreen.left,
        finished(status, errors) {
            page.setFullScreen(false);
            if (status) {
                fail('The game cannot be played.', errors);
            } else {
                show('ended', 'The game is closed.');
                offer('Play again', () => location.reload());
            }
        },
    };

    function frame() {
        try {
            if (!document.hidden && state !== 'asking' && !isOver()) {
                followDensity();
                player?._loop_frame();
            }
        } catch (error) {
            crash(error);
        }
        if (!isOver()) {
            requestAnimationFrame(frame);
        }
    }

    /** Why this browser cannot play, or nothing. */
    function obstacle() {
        if (location.protocol === 'file:') {
            return 'A browser cannot play this game from a file. Put its folder on a web server, or run ' +
                   '"python3 -m http.server" in the folder and open the address that it prints.';
        }
        if (typeof WebAssembly !== 'object') {
            return 'This game needs WebAssembly, which this browser lacks or has turned off.';
        }
        const trial = document.createElement('canvas').getContext('webgl2');
        trial?.getExtension('WEBGL_lose_context')?.loseContext();
        return trial ? '' : 'This game needs WebGL 2, which this browser lacks or has turned off. Try turning on ' +
                            'graphics acceleration in its settings, or use another browser.';
    }

    /** Downloads the engine and what the title screen needs. */
    async function loadTitle() {
        const wasm = {file: `player.wasm?${engine.version}`, bytes: engine.bytes};
        const loading = loadEngine(wasm);
        const parts = async () => {
            /** @type {Manifest} */
            const manifest = await persist('game.json', async () => (await request('game.json', 'no-cache')).json());
            const first = manifest.parts.filter((part) => part.stage === 0);
            startBar([wasm, ...first]);
            await Promise.all(first.map((part) => loadPart(part, loading)));
            return manifest;
        };
        return Promise.all([loading, parts()]);
    }

    async function main() {
        const why = obstacle();
        if (why) {
            return show('failed', why);
        }
        listen();
        const loaded = await loadTitle().catch((error) => fail(NOT_DOWNLOADED, error));
        if (!loaded) {
            return;
        }
        player = loaded[0];
        const {id, room, parts} = loaded[1];
        // A lone room's id is only its file's name, which many share. A game's outlasts a move to a new address.
        page.storagePrefix = `trefoil:${JSON.stringify(room ? [id, new URL('.', location.href).pathname] : id)}:`;
        player._web_arrived(ARRIVED_TITLE);
        player.ccall('web_start', null, ['string'], [room]);
        if (!isOver()) {
            requestAnimationFrame(frame);
            await loadRest(parts, player);
        }
    }

    main().catch(crash);
})();
