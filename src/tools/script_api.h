/* What scripts can call, for people and for editors, from the table that the bindings come from. */
#ifndef TOOLS_SCRIPT_API_H
#define TOOLS_SCRIPT_API_H

/* The reference page, as Markdown, and the annotations for the Lua language server. Free each with g_free. */
char *script_api_page(void);
char *script_api_annotations(void);

#endif
