// For all of the project's JavaScript. Run eslint from the top of the checkout.
import js from '@eslint/js';
import globals from 'globals';

const rules = {...js.configs.recommended.rules, eqeqeq: 'error', 'prefer-const': 'error', 'max-len': ['error', 120]};

export default [
    // tsc knows which names Emscripten gives, from types.d.ts.
    {files: ['ports/web/*.js'], languageOptions: {sourceType: 'script'}, rules: {...rules, 'no-undef': 'off'}},
    {files: ['tests/web/*.js'], languageOptions: {globals: {...globals.node, ...globals.browser}}, rules},
];
