/* ./bootstrap on a bare system, whose package manager only says what it was asked. */
#include "support/support.h"

#include <sys/stat.h>

static void fake(const char *name, const char *body)
{
    const char *path = format("bin/%s", name);
    write_file(path, format("#!/bin/sh\n%s\n", body));
    ck_assert(chmod(path, S_IRWXU) == 0);
}

static void make_system(const char *manager, int user)
{
    ck_assert_int_eq(shell("", "mkdir bin && cp '" SOURCE_FOLDER "/bootstrap' . && "
                               "for tool in cat dirname env sed sort tr; do "
                               "ln -s \"$(command -v $tool)\" bin; done")
                         .status,
                     0);
    write_file("asked", "");
    fake("id", format("echo %d", user));
    fake(manager, format("echo %s \"$@\" >>asked", manager));
}

static struct result bootstrap(const char *purpose)
{
    return shell("", format("PATH=$PWD/bin ./bootstrap %s", purpose));
}

static const struct {
    const char *manager, *asked;
} systems[] = {
    {"apt-get", "sudo apt-get install -qq -y --no-install-recommends "
                "autoconf automake gcc libc6-dev libncurses-dev make pkg-config\n"},
    {"dnf", "sudo dnf install -y autoconf automake gcc make ncurses-devel pkgconf\n"},
    {"pacman", "sudo pacman -S --needed --noconfirm autoconf automake gcc make ncurses pkgconf\n"},
    {"apk", "sudo apk add autoconf automake build-base make ncurses-dev pkgconf\n"},
    {"pkg", "sudo pkg install -y autoconf automake pkgconf\n"},
    {"brew", "brew install autoconf automake pkgconf\n"},
};

START_TEST(what_is_missing_is_installed_before_the_build)
{
    make_system(systems[_i].manager, 1000);
    fake("sudo", "printf 'sudo ' >>asked; \"$@\"");
    ck_assert_ptr_nonnull(strstr(bootstrap("play").err, "building in"));
    ck_assert_str_eq(read_file("asked"), systems[_i].asked);
}
END_TEST

START_TEST(root_needs_no_sudo_and_gets_only_what_is_missing)
{
    make_system("apk", 0);
    fake("cc", "");
    fake("make", "");
    fake("pkg-config", "");
    bootstrap("play");
    ck_assert_str_eq(read_file("asked"), "apk add autoconf automake\n");
}
END_TEST

START_TEST(without_sudo_the_packages_are_named)
{
    make_system("dnf", 1000);
    struct result result = bootstrap("play");
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_nonnull(strstr(result.err, "as root, use dnf to install: autoconf "));
    ck_assert_str_eq(read_file("asked"), "");
}
END_TEST

START_TEST(a_failed_install_stops_the_build)
{
    make_system("pacman", 0);
    fake("pacman", "exit 3");
    struct result result = bootstrap("play");
    ck_assert_int_eq(result.status, 3);
    ck_assert_ptr_null(strstr(result.err, "building in"));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("bootstrap");
    tcase_add_loop_test(tests, what_is_missing_is_installed_before_the_build, 0, COUNT_OF(systems));
    tcase_add_test(tests, root_needs_no_sudo_and_gets_only_what_is_missing);
    tcase_add_test(tests, without_sudo_the_packages_are_named);
    tcase_add_test(tests, a_failed_install_stops_the_build);
    return suite_run();
}
