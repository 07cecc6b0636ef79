// What src/platform/touch_only_web.c asks of the page.
mergeInto(LibraryManager.library, {
    /** @returns {boolean} */
    page_is_touch_only: function () {
        return matchMedia('(pointer: coarse)').matches;
    },
});
