/* Takes the place of a suite that this system cannot build. */
int main(void)
{
    enum { AUTOMAKE_SKIP = 77 };
    return AUTOMAKE_SKIP;
}
