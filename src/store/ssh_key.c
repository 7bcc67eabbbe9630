#include "store/ssh_key.h"

#include "base/sha256.h"

#include <stdio.h>

#define BLANKS " \t\r\n"

enum { ED25519_BYTES = 32, UNCOMPRESSED_POINT = 4 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* The fields are a (n)umber, an (e)d25519 key, a (c)urve, a (p)oint and an (a)pplication. */
static const struct key_type {
    const char *name, *certificate, *fields;
} types[] = {
    {"ssh-ed25519", "ssh-ed25519-cert-v01@openssh.com", "e"},
    {"ssh-rsa", "ssh-rsa-cert-v01@openssh.com", "nn"},
    {"ecdsa-sha2-nistp256", "ecdsa-sha2-nistp256-cert-v01@openssh.com", "cp"},
    {"ecdsa-sha2-nistp384", "ecdsa-sha2-nistp384-cert-v01@openssh.com", "cp"},
    {"ecdsa-sha2-nistp521", "ecdsa-sha2-nistp521-cert-v01@openssh.com", "cp"},
    {"sk-ssh-ed25519@openssh.com", "sk-ssh-ed25519-cert-v01@openssh.com", "ea"},
    {"sk-ecdsa-sha2-nistp256@openssh.com", "sk-ecdsa-sha2-nistp256-cert-v01@openssh.com", "cpa"},
};

/* Once a read has run off the end, `at` is NULL. */
struct bytes {
    const char *at;
    size_t count;
};

static bool spell(struct bytes bytes, const char *word)
{
    return bytes.at && bytes.count == strlen(word) && memcmp(bytes.at, word, bytes.count) == 0;
}

static bool decode_base64(struct text *out, struct bytes word)
{
    uint32_t bits = 0;
    size_t held = 0;
    size_t used = 0;
    for (const char *digit; used < word.count && (digit = strchr(digits, word.at[used])); used++) {
        bits = bits << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held >= 8)
            text_add_char(out, (char)(bits >> (held -= 8)));
    }
    size_t padding = strspn(word.at + used, "=");
    return used + padding == word.count && held < 6 && padding == held / 2 &&
           !(bits & ((1U << held) - 1));
}

static void take_fingerprint(char fingerprint[FINGERPRINT_SIZE], struct text *blob)
{
    uint8_t digest[SHA256_BYTES + 1] = {0};
    sha256(digest, blob->bytes, blob->length);
    char *next = stpcpy(fingerprint, "SHA256:");
    for (int bit = 0; bit < 8 * SHA256_BYTES; bit += 6)
        *next++ = digits[(digest[bit / 8] << 8 | digest[bit / 8 + 1]) >> (10 - bit % 8) & 63];
    *next = '\0';
    text_free(blob);
}

static struct bytes take(struct bytes *rest, size_t count)
{
    if (!rest->at || count > rest->count)
        return *rest = (struct bytes){0};
    struct bytes taken = {rest->at, count};
    *rest = (struct bytes){rest->at + count, rest->count - count};
    return taken;
}

/* A field follows its length, which is four bytes with the highest first. */
static struct bytes take_field(struct bytes *rest)
{
    struct bytes length = take(rest, 4);
    size_t count = 0;
    for (size_t i = 0; i < length.count; i++)
        count = count << 8 | (uint8_t)length.at[i];
    return take(rest, count);
}

static void add_field(struct text *blob, struct bytes field)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        text_add_char(blob, (char)(field.count >> shift));
    if (field.count)
        text_add_bytes(blob, field.at, field.count);
}

/* sshd would pass over a zero before a number or after a word, and then report the key without. */
static bool is_well_formed(struct bytes field, char kind, const char *type)
{
    const uint8_t *bytes = (const uint8_t *)field.at;
    if (!field.count)
        return false;
    switch (kind) {
    case 'n':
        return bytes[0] ? bytes[0] < 0x80 : field.count > 1 && bytes[1] >= 0x80;
    case 'e':
        return field.count == ED25519_BYTES;
    case 'c':
        return field.count == strlen("nistp256") &&
               memcmp(bytes, strstr(type, "nistp"), field.count) == 0;
    case 'p':
        return bytes[0] == UNCOMPRESSED_POINT;
    default:
        return !memchr(bytes, '\0', field.count);
    }
}

/* The layout is in OpenSSH's PROTOCOL.certkeys. */
static void read_certificate(struct ssh_key *key, struct bytes *rest)
{
    enum { SERIAL_AND_KIND_BYTES = 12, VALIDITY_BYTES = 16, OPTION_FIELDS = 3 };
    struct text holder = {0};
    take(rest, SERIAL_AND_KIND_BYTES);
    struct bytes key_id = take_field(rest);
    add_field(&holder, key_id);
    add_field(&holder, take_field(rest)); /* the principals */
    take(rest, VALIDITY_BYTES);
    for (int i = 0; i < OPTION_FIELDS; i++)
        take_field(rest);
    add_field(&holder, take_field(rest)); /* the CA's key */
    take_field(rest);                     /* its signature */
    if (key_id.count) {
        char raw[NAME_SIZE];
        snprintf(raw, sizeof raw, "%.*s", (int)key_id.count, key_id.at);
        text_clean(key->key_id, sizeof key->key_id, raw);
        take_fingerprint(key->holder, &holder);
    }
    text_free(&holder);
}

static bool read_blob(struct ssh_key *key, const struct key_type *type, struct bytes rest)
{
    bool is_sound = spell(take_field(&rest), key->is_certificate ? type->certificate : type->name);
    if (key->is_certificate)
        take_field(&rest); /* a nonce */
    struct text plain = {0};
    add_field(&plain, (struct bytes){type->name, strlen(type->name)});
    for (const char *kind = type->fields; *kind; kind++) {
        struct bytes field = take_field(&rest);
        is_sound &= is_well_formed(field, *kind, type->name);
        add_field(&plain, field);
    }
    take_fingerprint(key->fingerprint, &plain);
    if (key->is_certificate)
        read_certificate(key, &rest);
    return is_sound && rest.at && !rest.count;
}

size_t ssh_key_parse(struct ssh_key *key, const char *text)
{
    struct bytes name = {text, strcspn(text, BLANKS)};
    struct bytes word = {text + name.count + strspn(text + name.count, " \t"), 0};
    word.count = strcspn(word.at, BLANKS);
    for (const struct key_type *type = types; type < types + COUNT_OF(types); type++) {
        *key = (struct ssh_key){type->name, .is_certificate = spell(name, type->certificate)};
        if (!key->is_certificate && !spell(name, type->name))
            continue;
        struct text blob = {0};
        bool is_key = decode_base64(&blob, word) &&
                      read_blob(key, type, (struct bytes){blob.bytes, blob.length});
        text_free(&blob);
        if (is_key)
            return (size_t)(word.at - text) + word.count;
    }
    *key = (struct ssh_key){0};
    return 0;
}

const char *ssh_key_find(struct ssh_key *key, const char *line)
{
    line += strspn(line, BLANKS);
    if (ssh_key_parse(key, line))
        return line;
    if (*line == '#')
        return NULL;
    for (bool is_quoted = false; *line && (is_quoted || !strchr(BLANKS, *line)); line++) {
        if (line[0] == '\\' && line[1] == '"')
            line++;
        else if (*line == '"')
            is_quoted = !is_quoted;
    }
    line += strspn(line, BLANKS);
    return ssh_key_parse(key, line) ? line : NULL;
}
