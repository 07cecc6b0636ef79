// The page's half of src/platform/exchange_web.c: downloads, a file input and drops.

mergeInto(LibraryManager.library, {
    $pageFiles: {
        waiting: null,
        input: null,
        fingers: 0,
        deferred: [],

        /**
         * A download or a file chooser must follow a gesture, and a touch is one only once it ends.
         * @param {() => void} action
         */
        afterGesture: function (action) {
            if (pageFiles.fingers) {
                pageFiles.deferred.push(action);
            } else {
                action();
            }
        },
    },

    page_files_listen__deps: ['$pageFiles'],
    /** @param {number} mostBytes */
    page_files_listen: function (mostBytes) {
        /**
         * @param {File | undefined} file
         * @param {boolean} asked
         */
        function receive(file, asked) {
            /** @param {ArrayBuffer | null} buffer */
            function keep(buffer) {
                const name = file ? file.name : 'What was dropped';
                pageFiles.waiting = {name: name, bytes: buffer && new Uint8Array(buffer), asked: asked};
            }
            if (file && file.size <= mostBytes) {
                file.arrayBuffer().then(keep, () => keep(null));
            } else {
                keep(null);
            }
        }

        const input = document.createElement('input');
        input.type = 'file';
        input.hidden = true;
        input.addEventListener('change', () => {
            if (input.files && input.files.length) {
                receive(input.files[0], true);
            }
            input.value = ''; // so that the same file can be chosen again
        });
        pageFiles.input = document.body.appendChild(input);

        // Otherwise the browser would leave the game to show the file.
        window.addEventListener('dragover', (event) => event.preventDefault());
        window.addEventListener('drop', (event) => {
            event.preventDefault();
            receive(event.dataTransfer ? event.dataTransfer.files[0] : undefined, false);
        });

        /** @param {TouchEvent} event */
        function countFingers(event) {
            pageFiles.fingers = event.touches.length;
            if (event.type !== 'touchstart') {
                pageFiles.deferred.splice(0).forEach((action) => action());
            }
        }
        window.addEventListener('touchstart', countFingers, true);
        window.addEventListener('touchend', countFingers, true);
        window.addEventListener('touchcancel', countFingers, true);
    },

    page_files_give__deps: ['$pageFiles'],
    /**
     * @param {number} name
     * @param {number} bytes
     * @param {number} size
     */
    page_files_give: function (name, bytes, size) {
        const link = document.createElement('a');
        link.download = UTF8ToString(name);
        const copy = HEAPU8.slice(bytes, bytes + size);
        link.href = URL.createObjectURL(new Blob([copy], {type: 'application/octet-stream'}));
        pageFiles.afterGesture(() => {
            link.click();
            // The browser may first ask where to put it.
            setTimeout(() => URL.revokeObjectURL(link.href), 10 * 60 * 1000);
        });
    },

    page_files_ask__deps: ['$pageFiles'],
    page_files_ask: function () {
        pageFiles.afterGesture(() => pageFiles.input && pageFiles.input.click());
    },

    page_files_waiting__deps: ['$pageFiles'],
    /** @returns {number} the size of the file that waits; -1 for none, or -2 for one that cannot be read */
    page_files_waiting: function () {
        const file = pageFiles.waiting;
        return !file ? -1 : file.bytes ? file.bytes.length : -2;
    },

    page_files_take__deps: ['$pageFiles'],
    /**
     * @param {number} name
     * @param {number} nameSize
     * @param {number} bytes
     * @returns {boolean} whether the file was asked for
     */
    page_files_take: function (name, nameSize, bytes) {
        const file = /** @type {Incoming} */ (pageFiles.waiting);
        pageFiles.waiting = null;
        stringToUTF8(file.name, name, nameSize);
        HEAPU8.set(file.bytes || [], bytes);
        return file.asked;
    },
});
