/* The libFuzzer entry. fuzz.sh builds it once for each function of properties.h. */
#include "properties.h"

#include "base/text.h"

#ifndef PROPERTY
#define PROPERTY try_script
#endif

int LLVMFuzzerInitialize(const int *argc, char **const *argv)
{
    (void)argc, (void)argv;
    text_use_utf8();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    PROPERTY((const char *)bytes, count);
    return 0;
}
