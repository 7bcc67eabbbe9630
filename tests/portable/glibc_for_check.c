/* What Debian's libcheck.a takes from glibc and subunit, so that it can be linked with musl. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,misc-unused-parameters) */
int __vfprintf_chk(FILE *file, int level, const char *format, va_list arguments)
{
    return vfprintf(file, format, arguments);
}

int __vsnprintf_chk(char *text, size_t size, int level, size_t room, const char *format,
                    va_list arguments)
{
    return vsnprintf(text, size, format, arguments);
}

int __fprintf_chk(FILE *file, int level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vfprintf(file, format, arguments);
    va_end(arguments);
    return length;
}

int __snprintf_chk(char *text, size_t size, int level, size_t room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return length;
}

void __longjmp_chk(jmp_buf place, int value)
{
    longjmp(place, value);
}

/* No test cancels a thread or reports through subunit. */
#define IDLE(name)  \
    void name(void) \
    {               \
    }
IDLE(__pthread_register_cancel)
IDLE(__pthread_unregister_cancel)
IDLE(__pthread_unwind_next)
IDLE(subunit_test_error)
IDLE(subunit_test_fail)
IDLE(subunit_test_pass)
IDLE(subunit_test_start)
/* NOLINTEND(*-reserved-identifier,cert-dcl*,misc-unused-parameters) */
