// What C asks of the page. Emscripten links these into player.js, where Module.page is the Page of page.js.
// Its minifier loses the names of a destructuring declaration, so write none in a library.
mergeInto(LibraryManager.library, {
    // SDL's own snippets of JavaScript call these two, and have no way to say so.
    page_waiting__deps: ['$autoResumeAudioContext', '$dynCall'],
    page_waiting: function (/** @type {number} */ waiting) {
        Module.page.setWaiting(Boolean(waiting));
    },

    page_finished: function (/** @type {number} */ status, /** @type {number} */ errors) {
        Module.page.finished(status, UTF8ToString(errors));
    },

    page_decompose: function (/** @type {number} */ text) {
        return allocateUTF8(UTF8ToString(text).normalize('NFD'));
    },

    page_set_full_screen: function (/** @type {number} */ full) {
        Module.page.setFullScreen(Boolean(full));
    },

    page_left_full_screen: function () {
        return Module.page.leftFullScreen();
    },

    // Keeps a folder in localStorage, with an item for each file: its time in milliseconds, a space, and its bytes as
    // characters. localStorage answers at once, so a save is known to be kept before the game says that it is.
    page_open_storage__deps: ['$FS', '$PATH'],
    page_open_storage: function (/** @type {number} */ name) {
        const folder = UTF8ToString(name) + '/';
        const prefix = Module.page.storagePrefix;

        function pull(/** @type {string} */ key) {
            const path = folder + key.slice(prefix.length);
            const item = localStorage.getItem(key);
            if (item !== null) {
                const time = parseInt(item, 10) || 0;
                const text = item.slice(item.indexOf(' ') + 1);
                FS.mkdirTree(PATH.dirname(path));
                FS.writeFile(path, Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
                FS.utime(path, time, time);
                known.add(key);
            } else if (known.delete(key)) {
                FS.unlink(path);
            }
        }

        /** @type {Set<string>} */
        const known = new Set();
        function pullAll() {
            new Set([...known, ...Object.keys(localStorage).filter((key) => key.startsWith(prefix))]).forEach(pull);
        }

        // A user's file is always written as a draft and renamed, so a rename that fails leaves the earlier one whole.
        const rename = FS.rename;
        FS.rename = (from, to) => {
            if (to.startsWith(folder)) {
                const key = prefix + to.slice(folder.length);
                const text = Array.from(FS.readFile(from), (byte) => String.fromCharCode(byte)).join('');
                try {
                    localStorage.setItem(key, Date.now() + ' ' + text);
                } catch (error) {
                    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
                    const EACCES = 2, ENOSPC = 51; // as WASI numbers them
                    Module.page.storageFailed(full);
                    throw new FS.ErrnoError(full ? ENOSPC : EACCES);
                }
                known.add(key);
            }
            rename(from, to);
        };

        try {
            pullAll();
        } catch (error) {
            console.warn(error);
            Module.page.storageFailed(false);
            return;
        }
        // Another tab has written, or may have while this one was put away.
        addEventListener('storage', (event) => (event.key || prefix).startsWith(prefix) && pullAll());
        addEventListener('pageshow', pullAll);
    },
});
