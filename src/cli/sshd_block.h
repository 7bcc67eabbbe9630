/* The Match block of sshd_config that makes an account the arcade, and nothing else. */
#ifndef CLI_SSHD_BLOCK_H
#define CLI_SSHD_BLOCK_H

#include "cli/command.h"

/* Its forced command has the same options. It prints all of the block or none of it. */
enum outcome sshd_block_print(const struct options *options);

#endif
