/* The program on a system that has no C.UTF-8 locale. */
#include "support/support.h"

#include <stdlib.h>

#define FEW_LOCALES_OVERSCAN "'" BUILD_FOLDER "/tests/few_locales_overscan'"

START_TEST(the_picture_shows)
{
    static const char script[] = "game bricks\n60 auto\n";
    setenv("LC_ALL", "en_US.UTF-8", 1);
    const char *cast = shell(script, FEW_LOCALES_OVERSCAN " cast - | tail -n +2").out;
    ck_assert_ptr_nonnull(strstr(cast, "█"));
    ck_assert(strcmp(cast, shell(script, "overscan cast - | tail -n +2").out) == 0);
}
END_TEST

START_TEST(text_decodes)
{
    struct result result = shell("game Zoë\n", FEW_LOCALES_OVERSCAN " run");
    ck_assert_msg(strstr(result.err, "Zoë"), "%s", result.err);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("locales");
    tcase_add_test(tests, the_picture_shows);
    tcase_add_test(tests, text_decodes);
    return suite_run();
}
