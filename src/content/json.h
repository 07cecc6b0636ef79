/* JSON's corners that libyaml lacks. */
#ifndef CONTENT_JSON_H
#define CONTENT_JSON_H

/* The same values on the same lines, spelled so that libyaml reads them, or NULL if the text is not made of JSON's
 * tokens. Free with g_free. */
char *json_as_yaml(const char *text);

#endif
