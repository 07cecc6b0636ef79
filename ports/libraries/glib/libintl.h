/* GLib's own messages are not translated, so it needs no gettext. */
#define gettext(text) ((char *)(text))
#define dgettext(domain, text) ((char *)(text))
#define dcgettext(domain, text, category) ((char *)(text))
#define dngettext(domain, one, many, count) ((char *)((count) == 1 ? (one) : (many)))
#define textdomain(domain) ((char *)"messages")
#define bindtextdomain(domain, folder) ((char *)"")
