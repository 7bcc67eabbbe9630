/* The start and the end of every command that takes over the terminal. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/command.h"
#include "ui/arcade.h"

/* Reads the settings, and checks all that can be checked beforehand. False after a message. */
bool session_prepare(struct arcade *arcade, const struct options *options);

/* Opens the terminal. False after a message. */
bool session_open(struct arcade *arcade);

void session_close(const struct arcade *arcade);

/* For when stdin is not a terminal: shows the script on it, or runs it if there is no screen. */
enum outcome session_of_script(const struct options *options);

#endif
