/*
 * The two recipes of overscan-host(8), taken from the page. Root follows them in a mount namespace
 * with its own /etc, /var and /usr/local/bin, where only the server's address and its reloading
 * differ. Anyone else must also use their own account and paths.
 */
#include "support/pty_games.h"
#include "support/sshd.h"

#include <unistd.h>

enum recipe { AS_ROOT, WITHOUT_ROOT, RECIPE_COUNT };

static const char *const headings[] = {"As root", "Without root"};

static const char private_system[] =
    "mkdir -p etc/ssh bin\n"
    "for f in passwd group nsswitch.conf login.defs ld.so.cache; do\n"
    "  [ ! -e /etc/$f ] || cp /etc/$f etc; done\n"
    "sed -i '/^arcade:/d; /^kim:/d' etc/passwd etc/group\n"
    "cp sshd_config etc/ssh; cp " OVERSCAN " bin; chmod -R a+rX etc bin\n"
    "mount --bind etc /etc; mount --bind bin /usr/local/bin\n"
    "mount -t tmpfs -o mode=755 none /var; mkdir -p /var/lib /run/sshd\n"
    "export PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin\n";

static const char as_kim[] =
    "useradd -m -d /var/kim -s /bin/sh -p '*' kim\n"
    "cp recipe ann.pub /var/kim; chown kim /var/kim/*; cd /var/kim\n"
    "HOME=/var/kim setpriv --reuid kim --regid kim --clear-groups sh -e recipe\n";

/* The owner's own key must get no shell from the second recipe's server. */
#define OWNERS_KEY "mkdir -m 700 ~/.ssh; echo '%s' >~/.ssh/authorized_keys\n"

static const char *recipe_from_page(enum recipe recipe, bool is_open, bool is_private, int port)
{
    const char *text =
        must_run(format("sed -n '/^\\.Ss %s/,/^\\.El/p' " SOURCE_FOLDER "/man/overscan-host.8 |"
                        "sed -n '/^\\.Bd/,/^\\.Ed/{/^\\./!p}' |"
                        "sed 's/\\\\-/-/g; s/\\\\(aq/'\\''/g; s/\\\\(dq/\"/g; s/\\\\e/\\\\/g'",
                        headings[recipe]));
    write_file("edits", format("s/^Port 2222$/ListenAddress 127.0.0.1:%d/\n"
                               "s|^systemctl reload ssh$|/usr/sbin/sshd -f /etc/ssh/sshd_config|\n"
                               "s/--sshd-config/&%s/\n",
                               port, is_open ? " --open" : ""));
    text = shell(text, "sed -f edits").out;
    ck_assert(!strstr(text, "Port") && !strstr(text, "systemctl"));
    if (is_private)
        return text;
    write_file("edits",
               "/^useradd .* arcade$/d\n"
               "s/-o arcade/-o $(id -un)/; s/user=arcade/user=$(id -un)/\n"
               "s|--sshd-config\\(.*>>/etc\\)|--account $(id -un) --data /var/lib/overscan &|\n"
               "s|^sshd -T|/usr/sbin/& -f /etc/ssh/sshd_config|\n"
               "s|^/usr/sbin/sshd|& -o StrictModes=no|\n" /* as /tmp is anyone's */
               "s|/var/lib/overscan|$HOME/arcade|g; s|/etc/ssh/|$HOME/|g\n");
    text = shell(text, "sed -f edits").out;
    ck_assert(!strstr(text, "/etc") && !strstr(text, "useradd"));
    return text;
}

/* The server leaves the test's process group, so it is ended when this pipe closes. */
static FILE *follow(enum recipe recipe, bool is_private)
{
    const char *home = is_private ? "/var/kim" : "$HOME";
    const char *pid = recipe == AS_ROOT ? "$HOME/pid" : format("%s/arcade/pid", home);
    write_file(
        "script",
        format("%s(%s) || touch failed\n"
               "for i in $(seq 3000); do [ ! -s %s -a ! -e failed ] || break; sleep 0.01; done\n"
               "server=$(cat %s) || touch failed\n"
               "%s\ntouch followed; read -r end || kill $server\n",
               is_private ? private_system : "mkdir -p /run/sshd || :\n",
               is_private && recipe == WITHOUT_ROOT ? as_kim : "sh -e recipe", pid, pid,
               recipe == AS_ROOT ? ""
                                 : format("cp %s/arcade/host_key.pub host.key.pub || :", home)));
    FILE *script = popen(format("setsid %s sh -e script >output 2>&1 || touch failed",
                                is_private ? "unshare --mount" : ""),
                         "we");
    ck_assert(script);
    while (!count_files("followed") && !count_files("failed"))
        pty_pass_time(MILLISECOND);
    ck_assert_msg(!count_files("failed"), "%.3000s", read_file("output"));
    return script;
}

static struct result ask(const char *guest, const char *command)
{
    return shell("game quantum\n60 auto\n", format("%s '%s'", ssh_as(guest, ""), command));
}

START_TEST(the_recipe_opens_the_arcade_and_nothing_else)
{
    enum recipe recipe = _i % RECIPE_COUNT;
    bool is_open = _i >= RECIPE_COUNT;
    bool is_private = getuid() == 0 && shell("", "unshare --mount true").status == 0;
    int port = sshd_free_port();
    sshd_make_key("host");
    sshd_make_key("ann");
    sshd_make_key("owner");
    write_file("ann.pub", read_file("ann.key.pub"));
    must_run(
        format("printf 'ListenAddress 127.0.0.1:%d\\nHostKey %%s/host.key\\nPidFile %%s/pid\\n' "
               "$HOME $HOME >sshd_config",
               port));
    write_file("recipe", format(OWNERS_KEY "%s", read_file("owner.key.pub"),
                                recipe_from_page(recipe, is_open, is_private, port)));
    FILE *script = follow(recipe, is_private);
    if (recipe == AS_ROOT)
        ck_assert_contains(read_file("output"), "overscan host --data /");
    const char *account = !is_private         ? must_run("printf %s $(id -un)")
                          : recipe == AS_ROOT ? "arcade"
                                              : "kim";
    sshd_aim_ssh_at(port, account, "host.key.pub");

    struct result report = ask("ann", "run");
    ck_assert_msg(report.status == 0, "%s", report.err);
    ck_assert_str_eq(report.out, run_script("game quantum\n60 auto\n"));
    ck_assert_contains(ask("ann", "id").err, "unknown command");
    ck_assert_contains(ask("owner", "id").err,
                       is_open ? "unknown command" : "Permission denied (publickey).");
    if (is_private && recipe == AS_ROOT) {
        struct pty *pty = sshd_visit("ann", "flyer");
        pty_quit(launch(pty));
    }
    ck_assert_int_eq(pclose(script), 0);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("host recipes");
    tcase_add_loop_test(tests, the_recipe_opens_the_arcade_and_nothing_else, 0, 2 * RECIPE_COUNT);
    return suite_run();
}
