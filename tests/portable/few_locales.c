/* The locales of macOS 13, which has en_US.UTF-8 and no C.UTF-8. Linked with --wrap=setlocale. */
#include <string.h>

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*) */
char *__real_setlocale(int category, const char *name);

char *__wrap_setlocale(int category, const char *name)
{
    if (name && strcmp(name, "C.UTF-8") == 0)
        return NULL;
    return __real_setlocale(category, name && strcmp(name, "en_US.UTF-8") == 0 ? "C.UTF-8" : name);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*) */
