#include "store/key_file.h"

#include "store/ssh_key.h"

enum { MOST_LINES = 1000 };

static const char *cause_of_no_key(const char *line)
{
    static const char *const causes[][2] = {
        {"PRIVATE KEY", "this is a private key, which must stay secret; use the .pub file"},
        {"PuTTY-User-Key-File", "this is PuTTY's private key, which must stay secret; 'puttygen "
                                "-L' prints the public one"},
        {"BEGIN SSH2 PUBLIC KEY", "this key is in RFC 4716 form; 'ssh-keygen -i -f' converts it"},
        {"PUBLIC KEY-----", "this key is in PEM form; 'ssh-keygen -i -m PKCS8 -f' converts it"},
        {"SHA256:", "this is a key's fingerprint; use the .pub file"},
        {" AAAA", "this key is cut short, damaged or of an unknown type; a key is one long line"},
    };
    for (int i = 0; i < COUNT_OF(causes); i++)
        if (strstr(line, causes[i][0]))
            return causes[i][1];
    return "this is not a public key, which starts like 'ssh-ed25519 AAAA'";
}

static bool read_line(struct names *identities, const char *line, long number,
                      struct problems *problems)
{
    struct ssh_key key;
    const char *start = ssh_key_find(&key, line);
    if (!start)
        return problem(problems, number, "%s", cause_of_no_key(line));
    if (key.is_certificate)
        return problem(problems, number, "this is a certificate; use the key's own .pub file");
    const char *authority = strstr(line, "cert-authority");
    if (authority && authority < start)
        return problem(problems, number, "this is a certificate authority's key, not a guest's");
    if (start > line)
        problem_warn(problems, number, "the options before the key are left out");
    const char *word = start + strlen(key.type);
    word += strspn(word, " \t");
    names_keep(identities,
               string_format("publickey %s %.*s", key.type, (int)strcspn(word, " \t"), word));
    return true;
}

bool key_file_read(struct names *identities, struct lines *lines, struct problems *problems)
{
    int before = identities->count;
    enum line_result result;
    while ((result = lines_next(lines, problems)) == LINE_READ) {
        const char *line = lines->text + strspn(lines->text, " \t");
        if (lines->number > MOST_LINES)
            return problem(problems, 0, "more than %d lines is too long for keys", MOST_LINES);
        if (*line && *line != '#' && !read_line(identities, line, lines->number, problems))
            return false;
    }
    return result == LINE_END &&
           (identities->count > before || problem(problems, 0, "there is no public key in it"));
}
