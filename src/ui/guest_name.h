/* Asks a guest for a name until they give one that is free, or back out. */
#ifndef UI_GUEST_NAME_H
#define UI_GUEST_NAME_H

#include "ui/arcade.h"

/* A guest who backs out plays without a name, and is asked again next time. */
void guest_name_welcome(struct arcade *arcade);

void guest_name_change(struct arcade *arcade);

#endif
