#include "cli/register_bytes.h"

#include <stdlib.h>

#define DECIMAL "0123456789"
#define HEXADECIMAL DECIMAL "abcdefABCDEF"
#define SEPARATORS ", "

static const struct spelling {
    const char *prefix, *digits;
    int base;
} spellings[] = {
    {"$", HEXADECIMAL, 16}, {"0x", HEXADECIMAL, 16}, {"%", "01", 2},
    {"0b", "01", 2},        {"", DECIMAL, 10},
};

/* Moves past the prefix, and past any # of an immediate operand before it. */
static const struct spelling *read_prefix(const char **word)
{
    const struct spelling *spelling = spellings;
    *word += **word == '#';
    while (strncasecmp(*word, spelling->prefix, strlen(spelling->prefix)) != 0)
        spelling++;
    *word += strlen(spelling->prefix);
    return spelling;
}

bool register_bytes_start(const char *operand)
{
    /* A map has $, # and F too, but no digits, and its rows are longer. */
    bool has_digit = strpbrk(operand, DECIMAL);
    if (!has_digit && strlen(operand) >= PLAYFIELD_COLUMNS / 2)
        return false;
    return strchr(operand, ',') || (has_digit && *operand == '#') || *read_prefix(&operand)->prefix;
}

static bool read_byte(const char *word, size_t length, const char *name, uint8_t *byte,
                      struct problems *problems)
{
    const char *digits = word;
    const struct spelling *spelling = read_prefix(&digits);
    size_t count = strspn(digits, spelling->digits);
    long value = strtol(digits, NULL, spelling->base);
    *byte = (uint8_t)value;
    return (count && digits + count == word + length && value <= UINT8_MAX) ||
           problem(problems, 0,
                   "'%.*s' is not a byte for %s; write it as in '$F0', %%11110000 or 0xF0",
                   min_int((int)length, PLAYFIELD_COLUMNS), word, name);
}

int register_bytes_read(char *const *operands, int count, struct playfield_row *row,
                        struct problems *problems)
{
    const char *first = operands[0];
    size_t length = strcspn(first, SEPARATORS);
    if (!read_byte(first, length, "PF1", &row->pf1, problems))
        return 0;
    const char *second = first + length + strspn(first + length, SEPARATORS);
    int taken = 1;
    if (!*second && count > 1 && (first[length] == ',' || register_bytes_start(operands[1])))
        second = operands[taken++];
    if (!*second)
        return problem(problems, 0,
                       "PF1 is %.40s, but no PF2 follows it; write a row as in '$F0' '$0F' or "
                       "240,15, with quotes to keep a $ from the shell",
                       first);
    length = strlen(second);
    length -= second[length - 1] == ',';
    return read_byte(second, length, "PF2", &row->pf2, problems) ? taken : 0;
}

void register_bytes_add_bits(struct text *out, uint8_t byte)
{
    for (int bit = 0x80; bit; bit >>= 1)
        text_add_char(out, byte & bit ? '1' : '0');
}
